package election

import (
	"slices"

	"k8s.io/utils/ptr"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Analyze finds the workloads that may elect a leader. Objects without a namespace take the one given.
func Analyze(objects []input.Object, table Table, namespace string) (workloads []*Workload) {
	ix := newIndex(objects, namespace)
	each(ix, ix.applyScaler)
	for _, pods := range ix.pods {
		ix.findWorkloads(pods, table)
		workloads = append(workloads, pods.workloads...)
	}
	each(ix, ix.applyBudget)
	each(ix, ix.applyService)
	each(ix, ix.applyHealthCheck)

	holders := map[string]*Workload{}
	for _, w := range workloads {
		takesKnownLease := w.UsesLease() && w.MaxPods > 0 && w.Lease.named() && known(w.Lease.Namespace)
		if !takesKnownLease {
			continue
		}
		if first := holders[w.Lease.String()]; first == nil {
			holders[w.Lease.String()] = w
		} else if first.Namespace != w.Namespace || first.String() != w.String() {
			w.SharesWith = first
		}
	}
	return workloads
}

func (ix *index) findWorkloads(pods *Pods, table Table) {
	leftAlone := false
	for _, spec := range pods.containers() {
		c := ix.container(pods, spec)
		isPatch := spec.Image == "" // a kustomize patch shows only part of a container
		if program := table.recognise(c); isPatch || program != nil && program.Ignore {
			leftAlone = true
		} else if program != nil {
			pods.workloads = append(pods.workloads, c.start(program).workload(table))
		}
	}
	if at := slices.IndexFunc(pods.workloads, func(w *Workload) bool { return w.Program.Sidecar }); at >= 0 {
		pods.workloads[at].SharesProcesses = ptr.Deref(pods.template.Spec.ShareProcessNamespace, false)
		ix.joinElector(pods.workloads[at])
	}
	if len(pods.workloads) == 0 && !leftAlone && ix.rbac.allows(pods, request{Leases, "update", anywhere, anywhere}) {
		pods.workloads = []*Workload{{Pods: pods, Program: unrecognised}}
	}
}

func (p *process) workload(table Table) *Workload {
	w := &Workload{Pods: p.pods, Program: p.Program, Container: p.Container.Name, Lease: p.lease(), Timings: p.timings()}
	w.Election, w.Switch = p.state(p.Election)
	w.Mistakes = p.mistakes
	releases, _ := p.state(p.Releases)
	w.Releases, w.SleepsInPreStop = releases == On, sleepsInPreStop(p.Container)
	w.trafficPort, w.pool = portOf(p.get(p.TrafficPort).Text), key{w.Lease.Namespace, "InferencePool/" + p.get(p.Pool).Text}
	if at := slices.IndexFunc(p.Bypass, func(key string) bool { return p.config.values[key] != "" }); at >= 0 {
		w.Bypass = p.Bypass[at]
	}
	if !w.Elects() {
		return w
	}
	w.Readiness, w.Liveness, w.Startup = p.readiness(), p.probe(p.LivenessProbe), p.probe(p.StartupProbe)
	p.index.pickers[w.pool] = append(p.index.pickers[w.pool], w)

	if !p.hasKubeconfig() {
		w.MissingRights = p.index.missingRights(w)
		w.PlatformLease = w.UsesLease() && slices.ContainsFunc(table, func(row Program) bool {
			return row.Platform && string(row.LeaseNamespace.Default+"/"+row.LeaseName.Default) == w.Lease.String()
		})
	}
	return w
}
