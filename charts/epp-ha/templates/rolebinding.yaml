apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
{{ include "epp-ha.metadata" (list . dict) }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "epp-ha.fullname" . | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "epp-ha.serviceAccountName" . | quote }}
    namespace: {{ quote .Release.Namespace }}
