{{- $leases := include "epp-ha.elects" . -}}
{{- if not $leases -}}
  {{- /* On the way down to one replica the old leader needs its Lease until its successor is Ready. */ -}}
  {{- $name := include "epp-ha.fullname" . -}}
  {{- $live := lookup "apps/v1" "Deployment" .Release.Namespace $name -}}
  {{- if gt (max (dig "spec" "replicas" 0 $live) (dig "status" "replicas" 0 $live)) 1 -}}
    {{- range (lookup "rbac.authorization.k8s.io/v1" "Role" .Release.Namespace $name).rules -}}
      {{- if has "leases" .resources }}{{ $leases = true }}{{ end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "epp-ha.metadata" (list . dict) }}
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  - apiGroups: [inference.networking.k8s.io]
    resources: [inferencepools]
    verbs: [get, list, watch]
  - apiGroups: [llm-d.ai]
    resources: [inferenceobjectives, inferencemodelrewrites]
    verbs: [get, list, watch]
  {{- if $leases }}
  # No resourceNames: they cannot grant create, and a revision's Lease has no name until it runs.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  {{- end }}
