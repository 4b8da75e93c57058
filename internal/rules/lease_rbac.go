package rules

import (
	"strings"

	"github.com/epp-ha/epp-ha/internal/election"
)

var leaseRBAC = Rule{"lease-rbac", Error, "the account may not take its lock", func(w *election.Workload, found *faults) {
	for _, m := range w.MissingRights {
		verbs, target, namespace := strings.Join(m.Verbs, ", "), strings.TrimSuffix(m.Resource+"/"+m.Name, "/"), "its Lease's namespace"
		if m.Namespace != "" {
			target, namespace = target+" in namespace "+m.Namespace, m.Namespace
		}
		grant := "bind the account to a Role in " + namespace + " that grants " + verbs + " on " + m.Resource
		reason := map[election.Uncertainty]string{
			election.NoBinding:        "the input has no binding for it",
			election.RoleUnseen:       "its " + m.UnseenRole + " is not all in the input",
			election.NameUnknown:      "its rules name particular ones, and the input does not show which the program takes",
			election.NamespaceGuessed: "it has them in a namespace that was guessed; pass -n",
			election.OnConfigMaps:     "it has them on configmaps, which older versions lock",
		}[m.Uncertainty]
		switch {
		case m.Resource == "events":
			found.add("account %s was not seen to have %s on %s: changes of leader will not be recorded", m.Account, verbs, target).
				fix("%s", grant).unproven = true
		case m.Uncertainty != election.Certain:
			found.add("cannot tell whether account %s may %s %s: %s", m.Account, verbs, target, reason).
				fix("check its RBAC in the same run, or %s", grant).unproven = true
		default:
			found.add("account %s may not %s %s: no pod will ever lead", m.Account, verbs, target).fix("%s", grant).ifItReads(w.Switch)
		}
	}
}}
