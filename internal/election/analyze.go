package election

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Analyze finds the workloads that the table recognises. Objects without a namespace take the one given.
func Analyze(objects []input.Object, table Table, namespace string) (workloads []*Workload) {
	ix := newIndex(objects, namespace)
	each(ix, ix.applyScaler)
	for _, pods := range ix.pods {
		for _, container := range pods.containers() {
			if w := ix.workload(pods, container, table); w != nil {
				pods.workloads = append(pods.workloads, w)
			}
		}
		ix.joinSidecar(pods)
		workloads = append(workloads, pods.workloads...)
	}
	each(ix, ix.applyBudget)
	each(ix, ix.applyService)
	each(ix, ix.applyHealthCheck)

	holders := map[key]*Workload{}
	for _, w := range workloads {
		if !w.UsesLease() || !w.Lease.fixed() || w.Most == 0 {
			continue
		}
		at := key{w.Lease.Namespace, w.Lease.Name}
		if first := holders[at]; first == nil {
			holders[at] = w
		} else if first.Namespace != w.Namespace || first.String() != w.String() {
			w.SharesWith = &first.Subject
		}
	}
	return workloads
}

func each[T any](ix *index, apply func(input.Object, T)) {
	for _, object := range ix.objects {
		if body, ok := object.Body.(T); ok {
			apply(object, body)
		}
	}
}

func (ix *index) workload(pods *podSet, container *corev1.Container, table Table) *Workload {
	if container.Image == "" { // a kustomize patch, which shows only part of a container
		return nil
	}
	env := ix.environment(pods, container)
	line := newCommandLine(env.expandAll(container.Command), env.expandAll(container.Args))
	program := table.find(container.Image, line)
	if program == nil || program.Ignore {
		return nil
	}
	w := &Workload{
		Subject: pods.Subject, Program: program, Container: container.Name,
		Replicas: pods.replicas, Most: pods.most, ScaledBy: pods.scaledBy, Rollout: pods.rollout,
		SleepsInPreStop: sleepsInPreStop(container),
	}
	p := &process{Program: program, env: env}
	p.hiddenFlags = line.script || slices.ContainsFunc(line.words, func(word string) bool {
		return strings.HasPrefix(word, Unknown) || strings.HasPrefix(word, "${")
	})
	p.flags, w.Mistakes = line.parse(program)
	p.readConfig(ix, pods, container)

	var mistakes []Mistake
	w.Election, w.Switch, mistakes = p.state(program.Election)
	w.Mistakes = append(w.Mistakes, mistakes...)
	releases, _, _ := p.state(program.Releases)
	w.Bypass, w.Releases = p.bypass(), releases == On
	w.Lease, w.Timings = p.lease(pods.Namespace), p.timings()
	w.pool = key{w.Lease.Namespace, p.get(program.Pool).Text}
	if !w.Elects() {
		return w
	}

	w.Readiness = p.readiness(pods, container)
	w.Liveness, w.Startup = p.probe(pods, container.LivenessProbe), p.probe(pods, container.StartupProbe)
	w.trafficPort = p.port(program.TrafficPort)
	if w.pool.name != "" {
		at := key{w.pool.namespace, "InferencePool/" + w.pool.name}
		ix.pickers[at] = append(ix.pickers[at], w)
	}
	// With a kubeconfig the program is someone other than its pod's account.
	if p.flags["kubeconfig"] == "" && env.values["KUBECONFIG"] == "" {
		w.Gaps = ix.gaps(pods, w)
	}
	return w
}
