package rig

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/epp-ha/epp-ha/test/e2e/record"
)

// Standin is a pod that runs the standin program.
type Standin struct {
	r    *Release
	name string
}

// Start runs standin with these arguments, away from the EPP's nodes if a node is set aside for that.
func (r *Release) Start(args ...string) Standin {
	r.T.Helper()
	return r.StartWith(func(*corev1.Pod) {}, args...)
}

// StartWith is Start for a pod that differs.
func (r *Release) StartWith(edit func(*corev1.Pod), args ...string) Standin {
	r.T.Helper()
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{GenerateName: args[0] + "-"},
		Spec: corev1.PodSpec{
			ServiceAccountName: "standin",
			RestartPolicy:      corev1.RestartPolicyNever,
			Containers: []corev1.Container{{
				Name: "standin", Image: "localhost/standin:1", ImagePullPolicy: corev1.PullNever, Args: args,
				SecurityContext: &corev1.SecurityContext{
					RunAsNonRoot:             new(true),
					AllowPrivilegeEscalation: new(false),
					Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
					SeccompProfile:           &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
				},
			}},
		},
	}
	if args[0] == "serve" {
		pod.Labels = map[string]string{"app": Pool}
	}
	pod.Spec.NodeName = r.Kubectl("get", "nodes", "-o", `jsonpath={.items[?(@.spec.taints[0].value=="gateway")].metadata.name}`)
	edit(pod)
	pod, err := r.Client.CoreV1().Pods(r.Namespace).Create(r.T.Context(), pod, metav1.CreateOptions{})
	require.NoError(r.T, err)
	return Standin{r, pod.Name}
}

func (s Standin) log(options corev1.PodLogOptions) (string, error) {
	text, err := s.r.Client.CoreV1().Pods(s.r.Namespace).GetLogs(s.name, &options).DoRaw(s.r.T.Context())
	return string(text), err
}

// Printed waits for the pod to print the text, and returns its whole log.
func (s Standin) Printed(text string) (log string) {
	s.r.T.Helper()
	Await(s.r.T, 2*time.Minute, func() (err error) {
		if log, err = s.log(corev1.PodLogOptions{}); err == nil && !strings.Contains(log, text) {
			return fmt.Errorf("%s has not printed %q: %s", s.name, text, log)
		}
		return err
	})
	return log
}

// Probe is a pod that picks ten times a second on each path.
type Probe struct{ Standin }

// Probe starts one. Call Steady before relying on it.
func (r *Release) Probe() Probe { return r.ProbeOf(r.Service()) }

// ProbeOf is Probe for the Service of another release in the namespace.
func (r *Release) ProbeOf(service string) Probe {
	r.T.Helper()
	return Probe{r.Start("probe", r.Namespace, service, r.Kubectl("get", "service", service, "-o", "jsonpath={.spec.clusterIP}"))}
}

func (p Probe) lines(options corev1.PodLogOptions) ([]record.Line, error) {
	log, err := p.log(options)
	if err != nil {
		return nil, err
	}
	var lines []record.Line
	for text := range strings.Lines(log) {
		var line record.Line
		if json.Unmarshal([]byte(text), &line) == nil { // client-go logs here too
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// recent returns nil if the last two seconds of picks all succeeded on these paths.
func (p Probe) recent(paths ...string) error {
	const each = 20
	lines, err := p.lines(corev1.PodLogOptions{TailLines: new(int64(each * len(record.Paths)))})
	if err != nil {
		return err
	}
	if len(lines) < each*len(record.Paths) {
		return fmt.Errorf("only %d picks so far", len(lines))
	}
	for _, line := range lines {
		if line.Kind == record.Change || line.Error != "" && slices.Contains(paths, line.Kind) {
			return fmt.Errorf("picks are not steady: %+v", line)
		}
	}
	return nil
}

// Steady waits for two seconds of picks, on every path, without a failure.
func (p Probe) Steady() {
	p.r.T.Helper()
	Await(p.r.T, 3*time.Minute, func() error { return p.recent(record.Paths...) })
}

// heldPatience is how long after an event the held connection is given. To a silent node it never recovers.
const heldPatience = 45 * time.Second

// Since summarises the picks from start until they are steady again.
func (p Probe) Since(start time.Time) record.Summary {
	p.r.T.Helper()
	time.Sleep(2 * time.Second) // so that only picks made from now on count as recent
	Await(p.r.T, 90*time.Second, func() error {
		if time.Since(start) > heldPatience {
			return p.recent(record.Endpoints, record.ClusterIP)
		}
		return p.recent(record.Paths...)
	})
	end := time.Now()
	time.Sleep(1200 * time.Millisecond) // a pick is logged when it ends
	lines, err := p.lines(corev1.PodLogOptions{})
	require.NoError(p.r.T, err)
	summary := record.Summarise(lines, start, end)
	// A probe that has stalled or died would otherwise read as no loss.
	require.InEpsilon(p.r.T, len(record.Paths)*int(end.Sub(start)/record.Interval), summary.Picks, 0.1, "picks made")
	return summary
}

// Measure reports what the event costs, from its start until picks are steady again.
func (p Probe) Measure(event func()) record.Summary {
	p.r.T.Helper()
	p.Steady()
	start := time.Now()
	event()
	return p.Since(start)
}
