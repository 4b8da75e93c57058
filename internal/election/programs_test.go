package election

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/test/filetest"
)

// object reads the body of an object in the namespace "ns".
func object(t testing.TB, kind, name, text string) input.Object {
	body := map[string]metav1.Object{
		"Deployment": &appsv1.Deployment{}, "ConfigMap": &corev1.ConfigMap{}, "ClusterRole": &rbacv1.ClusterRole{}, "RoleBinding": &rbacv1.RoleBinding{},
	}[kind]
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), body))
	return input.Object{Ref: input.Ref{Kind: kind, Namespace: "ns", Name: name}, Meta: body, Body: body}
}

func describe(w *Workload) string {
	state := map[State]string{On: "on", Off: "off", Unsure: "unsure"}[w.Election]
	if !w.UsesLease() {
		return fmt.Sprint(w.Program.Name, " ", state)
	}
	text := fmt.Sprint(w.Program.Name, " ", w.Lease)
	if t := w.Timings; !t.Assumed() && w.Program.Failover == nil {
		text += fmt.Sprintf(" %g/%g/%g", t.Lease.Duration.Seconds(), t.Renew.Duration.Seconds(), t.Retry.Duration.Seconds())
	}
	if w.Releases {
		text += " releases"
	}
	return text
}

// testdata/rows.txt says what is known of each container, and must reach every row of the table.
func TestEveryRow(t *testing.T) {
	table, err := BuiltIn()
	require.NoError(t, err)
	reached := map[*Program]bool{}
	for line := range strings.Lines(filetest.Read(t, "testdata/rows.txt")) {
		given, want, isCase := strings.Cut(strings.TrimSpace(line), " => ")
		if !isCase {
			continue
		}
		words := strings.Fields(given)
		var args, env []string
		for _, word := range words[1:] {
			if name, value, ok := strings.Cut(word, "="); ok && !strings.HasPrefix(name, "-") {
				env = append(env, fmt.Sprintf("{name: %s, value: %q}", name, value))
			} else {
				args = append(args, word)
			}
		}
		objects := []input.Object{object(t, "Deployment", "a", fmt.Sprintf("spec: {template: {spec: {containers: [{image: %q, args: [%s], env: [%s]}]}}}",
			words[0], strings.Join(args, ", "), strings.Join(env, ", ")))}

		ix := newIndex(objects, "")
		row := table.recognise(ix.container(ix.pods[0], ix.pods[0].containers()[0]))
		reached[row] = true
		got := "not recognised"
		if workloads := Analyze(objects, table, ""); len(workloads) > 0 {
			got = describe(workloads[0])
		} else if row != nil {
			got = "ignored"
		}
		assert.Equal(t, want, got, given)
	}
	for i := range table {
		assert.True(t, reached[&table[i]], "no case reaches programs[%d] (%s)", i, table[i].Name)
	}
}
