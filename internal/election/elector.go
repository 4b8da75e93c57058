package election

import (
	"slices"
)

// joinElector lets an elector sidecar stand for the EPP in its pod. An EPP that holds an election
// of its own stays a workload, to be judged for that one.
func (ix *index) joinElector(elector *Workload) {
	services := []string{elector.Lease.Name}
	elector.workloads = slices.DeleteFunc(elector.workloads, func(epp *Workload) bool {
		if epp == elector || !epp.Program.Picker() {
			return false
		}
		services = append(services, ix.poolServices[epp.pool])
		elector.Mistakes = append(elector.Mistakes, epp.Mistakes...)
		if epp.Election == On {
			elector.SecondElection = &epp.Switch
		}
		return epp.Election != On
	})
	for _, name := range services {
		at := key{elector.Namespace, "Service/" + name}
		ix.pickers[at] = append(ix.pickers[at], elector)
	}
}
