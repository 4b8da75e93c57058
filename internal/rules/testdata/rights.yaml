# Rights for every account, so that fixtures of other rules need no RBAC.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: all}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "cluster-admin"}
subjects: [{kind: Group, name: "system:serviceaccounts"}]
