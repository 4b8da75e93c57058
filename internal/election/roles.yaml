# Kubernetes' own roles, as far as Leases, ConfigMaps, Events, EndpointSlices and pods go.
# A role of the same name in the input replaces one of these.
- metadata: {name: cluster-admin}
  rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]
- metadata: {name: admin}
  rules: &edit
    - {apiGroups: [coordination.k8s.io, ""], resources: [leases, configmaps, events, pods], verbs: ["*"]}
    - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch]}
- metadata: {name: edit}
  rules: *edit
- metadata: {name: view}
  rules: [{apiGroups: [discovery.k8s.io, ""], resources: [endpointslices, configmaps, events, pods], verbs: [get, list, watch]}]
- metadata: {name: "system:kube-scheduler"}
  rules:
    - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
    - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, list, watch, update], resourceNames: [kube-scheduler]}
    - {apiGroups: [""], resources: [events], verbs: [create, patch, update]}
    - {apiGroups: [""], resources: [pods], verbs: [get, list, watch]}
- metadata: {name: "system:volume-scheduler"}
- metadata: {name: "system:auth-delegator"}
- metadata: {name: extension-apiserver-authentication-reader, namespace: kube-system}
