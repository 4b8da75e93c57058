- id: leaselint
  name: leaselint
  description: Finds unsafe leader election in Kubernetes manifests and Helm charts.
  language: golang
  entry: leaselint
  args: [.]
  # A verdict needs the whole set: the Role that a changed Deployment relies on is in another file.
  pass_filenames: false
  files: \.(ya?ml|json|tpl|env)$|(^|/)Kustomization$
