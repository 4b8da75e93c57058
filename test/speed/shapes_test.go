//go:build linux

package speed

import (
	"fmt"
	"strings"
	"testing"

	"github.com/epp-ha/epp-ha/test/filetest"
)

// Pieces of manifests. NAME stands for a name that differs in each copy.
const (
	rbac      = "---\napiVersion: rbac.authorization.k8s.io/v1\n"
	leaseRule = "rules: [{apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}]\n"
	role      = rbac + "kind: Role\nmetadata: {name: NAME}\n" + leaseRule
	workload  = `---
apiVersion: apps/v1
kind: Deployment
metadata: {name: NAME}
spec:
  replicas: 2
  template:
    spec:
      serviceAccountName: ACCOUNT
      containers:
        - {name: a, image: example.com/operator, args: [--leader-elect, --leader-election-id=NAME], EXTRA}
`
)

func binding(roleKind, roleName, subject string) string {
	return rbac + "kind: RoleBinding\nmetadata: {name: NAME}\nroleRef: {kind: " + roleKind + ", name: " + roleName + "}\nsubjects: [" + subject + "]\n"
}

func account(name string) string { return "{kind: ServiceAccount, name: " + name + "}" }

func operator(account, extra string) string {
	return strings.NewReplacer("ACCOUNT", account, "EXTRA", extra).Replace(workload)
}

func copies(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.ReplaceAll(text, "NAME", fmt.Sprint("n", i)))
	}
	return all.String()
}

// shape is an input that could make the work grow with its square. fill writes it at size n, which gives n workloads.
type shape struct {
	name string
	n    int
	fill func(b *testing.B, folder string, n int)
}

func oneFile(text func(n int) string) func(*testing.B, string, int) {
	return func(b *testing.B, folder string, n int) { filetest.Write(b, folder+"/all.yaml", text(n)) }
}

var (
	ownRights  = role + binding("Role", "NAME", account("NAME"))
	selfServed = operator("NAME", "") + ownRights
)

var shapes = []shape{
	{"environments", 500, func(b *testing.B, folder string, n int) {
		for i := range n / 5 {
			filetest.Write(b, fmt.Sprint(folder, "/env-", i, "/all.yaml"), copies(5, selfServed))
		}
	}},
	{"overlays", 100, func(b *testing.B, folder string, n int) {
		filetest.Write(b, folder+"/base/all.yaml", copies(5, selfServed))
		filetest.Write(b, folder+"/base/kustomization.yaml", "resources: [all.yaml]")
		for i := range n / 5 {
			filetest.Write(b, fmt.Sprint(folder, "/env-", i, "/kustomization.yaml"), "resources: [../base]")
		}
	}},
	{"shared-account", 500, oneFile(func(n int) string {
		return copies(n, operator("shared", "")+role+binding("Role", "NAME", account("shared")))
	})},
	{"authenticated", 500, oneFile(func(n int) string {
		return copies(n, operator("NAME", "")+role+binding("Role", "NAME", "{kind: Group, name: 'system:authenticated'}"))
	})},
	{"aggregated", 500, oneFile(func(n int) string {
		const whole = rbac + "kind: ClusterRole\nmetadata: {name: whole}\naggregationRule: {clusterRoleSelectors: [{matchLabels: {part: x}}]}\n"
		const part = rbac + "kind: ClusterRole\nmetadata: {name: NAME, labels: {part: x}}\n" + leaseRule
		return whole + copies(n, operator("NAME", "")+part+binding("ClusterRole", "whole", account("NAME")))
	})},
	{"envFrom", 500, oneFile(func(n int) string {
		return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: large}\ndata:\n" + copies(n, "  NAME: x\n") +
			copies(n, operator("NAME", "envFrom: [{configMapRef: {name: large}}]")+ownRights)
	})},
	{"doubling-variables", 300, oneFile(func(n int) string {
		var env strings.Builder
		for i := range 10 * n {
			fmt.Fprintf(&env, "{name: V%d, value: '$(V%[2]d)$(V%[2]d)'}, ", i+1, i)
		}
		return copies(n-1, selfServed) + strings.ReplaceAll(operator("NAME", "env: [{name: V0, value: x}, "+env.String()+"]")+ownRights, "NAME", "doubling")
	})},
	{"list", 500, oneFile(func(n int) string {
		indented := strings.ReplaceAll("\n"+copies(n, selfServed), "\n", "\n  ")
		return "apiVersion: v1\nkind: List\nitems:" + strings.ReplaceAll(indented, "  ---\n  ", "- ")
	})},
}

func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			measure := func(n int) cost {
				folder := b.TempDir()
				s.fill(b, folder, n)
				return timed(b, fmt.Sprintf("%s%d recognised workloads", clean, n), leaselint, folder)
			}
			requireLinear(b, measure(s.n), measure(10*s.n))
		})
	}
}
