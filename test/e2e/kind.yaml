# Three workers without zone labels, as the spread test expects. The image is the one for kind v0.31.0.
apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
nodes:
  - role: control-plane
    image: &image kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48
  - {role: worker, image: *image}
  - {role: worker, image: *image}
  - {role: worker, image: *image}
