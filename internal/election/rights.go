package election

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Leases is the resource, as kubectl names it.
const Leases = "leases.coordination.k8s.io"

// Right is what a program needs on one resource.
type Right struct {
	Resource string
	Verbs    []string
	ByName   bool `yaml:"byName"` // every request, even to create, carries the Lease's name
}

// MissingRight holds the verbs that an account needs and was not seen to have.
type MissingRight struct {
	Right
	Account         string
	Namespace, Name string // empty where the input does not show them
	Uncertainty     Uncertainty
	UnseenRole      string // for RoleUnseen
}

// Uncertainty is the reason why the input does not prove that a right is missing.
type Uncertainty int

// The reasons.
const (
	Certain          Uncertainty = iota
	NoBinding                    // the input binds nothing to the account
	RoleUnseen                   // one of its roles is not all in the input
	NameUnknown                  // it has the right for some names, and the Lease's is not known
	NamespaceGuessed             // it has the right in some namespace, and the objects name none
	OnConfigMaps                 // it has the right on ConfigMaps, which older versions lock
)

func (ix *index) missingRights(w *Workload) (missing []MissingRight) {
	need := func(right Right, lock Lease) {
		if m := ix.missingRight(w, right, lock); len(m.Verbs) > 0 {
			missing = append(missing, m)
		}
	}
	if w.Program.LifeLock != "" {
		need(Right{Resource: "configmaps", Verbs: []string{"get", "create"}}, Lease{Namespace: w.Namespace, Name: w.Program.LifeLock})
		need(Right{Resource: "pods", Verbs: []string{"get"}}, Lease{Namespace: w.Namespace, Name: PerPod})
	}
	if !w.UsesLease() {
		return missing
	}
	unnamed := Lease{Namespace: w.Lease.Namespace, NamespaceAssumed: w.Lease.NamespaceAssumed}
	for _, right := range w.Program.Rights {
		if right.ByName {
			need(right, w.Lease)
		} else {
			need(right, unnamed)
		}
	}
	switch {
	case w.Program.Rights != nil: // they replace client-go's
	case ix.leases[key{w.Lease.Namespace, w.Lease.Name}]:
		need(Right{Resource: Leases, Verbs: []string{"get", "update"}}, w.Lease)
	default:
		need(Right{Resource: Leases, Verbs: []string{"get", "create", "update"}}, w.Lease)
	}
	if w.Program.Events && len(missing) == 0 {
		need(Right{Resource: "events", Verbs: []string{"create", "patch"}}, unnamed)
	}
	return missing
}

func (ix *index) missingRight(w *Workload, right Right, lock Lease) MissingRight {
	lacks := func(resource, namespace, name string) (verbs []string) {
		for _, verb := range right.Verbs {
			want := request{resource, verb, namespace, name}
			if verb == "create" && !right.ByName { // a POST has no name yet
				want.name = ""
			}
			if !ix.rbac.allows(w.Pods, want) {
				verbs = append(verbs, verb)
			}
		}
		return verbs
	}
	m := MissingRight{Right: right, Account: w.account(), Namespace: lock.Namespace, Name: lock.Name}
	if lock.NamespaceAssumed || !known(lock.Namespace) {
		m.Namespace = ""
	}
	namespace, name := cmp.Or(m.Namespace, anywhere), lock.Name
	if compiledIn := lock.Name == Unknown && !lock.NameHidden; compiledIn {
		name = anywhere // a rule that names a Lease was written by someone who knew which
	}
	m.Verbs = lacks(right.Resource, namespace, name)
	if !lock.named() {
		m.Name, name = "", anywhere
	}
	if ix.guessedNamespace && m.Namespace == metav1.NamespaceDefault {
		m.Namespace = ""
	}
	for _, caller := range w.callers() {
		m.UnseenRole = cmp.Or(m.UnseenRole, ix.rbac.unseen[caller])
	}
	switch {
	case len(m.Verbs) == 0:
	case lacks(right.Resource, namespace, name) == nil:
		m.Uncertainty = NameUnknown
	case ix.guessedNamespace && lacks(right.Resource, anywhere, name) == nil:
		m.Uncertainty = NamespaceGuessed
	case right.Resource == Leases && w.Program.OnceConfigMap && lacks("configmaps", namespace, name) == nil:
		m.Uncertainty = OnConfigMaps
	case len(ix.rbac.bound[key{anywhere, w.callers()[0]}]) == 0:
		m.Uncertainty = NoBinding
	case m.UnseenRole != "":
		m.Uncertainty = RoleUnseen
	}
	return m
}
