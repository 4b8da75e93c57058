package election

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// joinSidecar lets an elector sidecar stand for the EPP in its pod. An EPP that holds an election
// of its own stays in the list, to be judged for that one.
func (ix *index) joinSidecar(pods *podSet) {
	at := slices.IndexFunc(pods.workloads, func(w *Workload) bool { return w.Program.Sidecar })
	if at < 0 {
		return
	}
	elector := pods.workloads[at]
	elector.SharesProcesses = ptr.Deref(pods.template.Spec.ShareProcessNamespace, false)
	services := []key{{pods.Namespace, elector.Lease.Name}}
	pods.workloads = slices.DeleteFunc(pods.workloads, func(epp *Workload) bool {
		if epp == elector || !epp.Program.Picker() {
			return false
		}
		services = append(services, key{epp.pool.namespace, ix.poolServices[epp.pool]})
		if epp.Election == On {
			elector.SecondElection = &epp.Switch
			return false
		}
		elector.Mistakes = append(elector.Mistakes, epp.Mistakes...)
		return true
	})
	for _, name := range slices.Compact(services) {
		for _, object := range ix.services[name] {
			if service := object.Body.(*corev1.Service); len(service.Spec.Selector) > 0 {
				elector.SelectingServices = append(elector.SelectingServices, newSubject(object.Ref, service.Annotations))
			}
		}
	}
}
