{{- $mode := include "epp-ha.mode" . -}}
{{- $leases := eq $mode "epp" -}}
{{- if eq $mode "single" -}}
  {{- /* On the way down to one replica the old leader needs its Lease until its successor is Ready. */ -}}
  {{- $name := include "epp-ha.fullname" . -}}
  {{- $live := lookup "apps/v1" "Deployment" .Release.Namespace $name -}}
  {{- if gt (max (dig "spec" "replicas" 0 $live) (dig "status" "replicas" 0 $live)) 1 -}}
    {{- range (lookup "rbac.authorization.k8s.io/v1" "Role" .Release.Namespace $name).rules -}}
      {{- if and (has "leases" .resources) (not .resourceNames) }}{{ $leases = true }}{{ end -}}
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
  {{- else if eq $mode "elector" }}
  # The elector creates both by a request that carries the name, so resourceNames can grant that too.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ include "epp-ha.serviceName" . }}]
    verbs: [get, list, watch, create, update, delete]
  # It deletes neither, but some clusters ask that right of whoever changes an object's owner.
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    resourceNames: [{{ include "epp-ha.serviceName" . }}]
    verbs: [list, watch, create, patch, delete]
  {{- end }}
