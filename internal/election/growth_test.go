//go:build unix

package election

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/input"
)

// crowd is that many workloads, each with a Lease, a role and a binding of its own. NAME stands for a workload's name.
func crowd(b *testing.B, size int, account, subject, role string) (objects []input.Object) {
	variables := "data:\n"
	for i := range size {
		name := fmt.Sprint("w", i)
		variables += "  VARIABLE_" + name + ": value\n"
		for kind, text := range map[string]string{
			"Deployment": `spec: {template: {spec: {serviceAccountName: ` + account + `, containers: [
				{image: a, args: [--leader-elect, --leader-election-id=NAME], envFrom: [{configMapRef: {name: large}}]}]}}}`,
			"ClusterRole": `{metadata: {labels: {part: a}}, rules: [{apiGroups: ["*"], resources: [leases], verbs: [create]},
				{apiGroups: ["*"], resources: [leases], verbs: [get, update], resourceNames: [NAME]}]}`,
			"RoleBinding": `{roleRef: {kind: ClusterRole, name: ` + role + `}, subjects: [` + subject + `]}`,
		} {
			objects = append(objects, object(b, kind, name, strings.NewReplacer("NAME", name, "\t", " ").Replace(text)))
		}
	}
	return append(objects, object(b, "ConfigMap", "large", variables),
		object(b, "ClusterRole", "aggregate", "aggregationRule: {clusterRoleSelectors: [{matchLabels: {part: a}}]}"))
}

// cpuSeconds is the mean for one analysis. Unlike the clock, it leaves out the time that other programs take.
func cpuSeconds(b *testing.B, table Table, objects []input.Object, runs int) float64 {
	var before, after syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &before))
	for range runs {
		workloads := Analyze(objects, table, "")
		require.Empty(b, workloads[len(workloads)-1].MissingRights)
	}
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &after))
	return time.Duration(after.Utime.Nano()-before.Utime.Nano()).Seconds() / float64(runs)
}

// In each shape the workloads share something that grows with their number. All read one ConfigMap by envFrom too.
func BenchmarkTenTimesTheInput(b *testing.B) {
	table, err := BuiltIn()
	require.NoError(b, err)
	for name, shape := range map[string][3]string{
		"only the ConfigMap": {"NAME", "{kind: ServiceAccount, name: NAME}", "NAME"},
		"an account":         {"shared", "{kind: ServiceAccount, name: shared}", "NAME"},
		"a group":            {"NAME", "{kind: Group, name: 'system:authenticated'}", "NAME"},
		"an aggregated role": {"NAME", "{kind: ServiceAccount, name: NAME}", "aggregate"},
	} {
		b.Run(name, func(b *testing.B) {
			// The two sizes take turns and do the same work in all, so that noise and garbage collection fall on both.
			few, many := crowd(b, 300, shape[0], shape[1], shape[2]), crowd(b, 3000, shape[0], shape[1], shape[2])
			const rounds = 10
			var small, large float64
			for range rounds {
				small += cpuSeconds(b, table, few, 10) / rounds
				large += cpuSeconds(b, table, many, 1) / rounds
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(large, "s/3000")
			b.ReportMetric(large/small, "times")
			require.LessOrEqual(b, large/small, 13.0)
		})
	}
}
