package cli_test

import (
	"fmt"
)

const unsafeEPP = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: epp
spec:
  replicas: 2
  template:
    spec:
      containers:
        - image: llm-d/llm-d-router-endpoint-picker
`

const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: epp}\n"

func controller(replicas int, args string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: c}
spec:
  replicas: %d
  strategy: {type: Recreate}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers: [{name: m, image: fluxcd/helm-controller, args: [%s], envFrom: [{configMapRef: {name: c}}]}]
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}
`, replicas, args)
}

func leaseRights(verbs string) string {
	return `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: elect}
rules: [{apiGroups: [coordination.k8s.io], resources: [leases], verbs: [` + verbs + `]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: elect}
roleRef: {kind: Role, name: elect}
subjects: [{kind: ServiceAccount, name: default}]
`
}

const (
	autoscaler = "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: c}, spec: {maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: c}}}"
	tightPDB   = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: c}, spec: {minAvailable: 9, selector: {matchLabels: {app: c}}}}"
)

var (
	elects, alone  = controller(2, "--enable-leader-election"), controller(1, "")
	enough, tooFew = leaseRights("get, create, update"), leaseRights("get")
)
