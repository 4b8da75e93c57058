package rig

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/epp-ha/epp-ha/test/e2e/record"
)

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
