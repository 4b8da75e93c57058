package rules

import (
	"fmt"
	"strings"

	"github.com/epp-ha/epp-ha/internal/election"
)

var leaseRBAC = Rule{"lease-rbac", Error, "the account may not take its lock", func(w *election.Workload) (faults []fault) {
	for _, gap := range w.Gaps {
		verbs, target := strings.Join(gap.Verbs, ", "), gap.Resource
		if gap.Name != "" && !strings.Contains(gap.Name, "<") {
			target += "/" + gap.Name
		}
		target += " in namespace " + gap.Namespace
		f := fault{
			message: fmt.Sprintf("account %s may not %s %s: no pod will ever lead", gap.Account, verbs, target),
			fix:     fmt.Sprintf("bind the account to a Role in %s that grants %s on %s", gap.Namespace, verbs, gap.Resource),
		}
		switch {
		case gap.Resource == "events":
			f.unproven = true
			f.message = fmt.Sprintf("account %s was not seen to have %s on %s: changes of leader will not be recorded", gap.Account, verbs, target)
		case gap.Doubt != "":
			f.unproven = true
			f.message = fmt.Sprintf("cannot tell whether account %s may %s %s: %s", gap.Account, verbs, target, gap.Doubt)
			f.fix = "check its RBAC in the same run, or " + f.fix
		}
		faults = append(faults, f)
	}
	return faults
}}
