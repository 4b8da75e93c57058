package election

import (
	"cmp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/component-helpers/auth/rbac/validation"
)

// Gap is a right that an account needs and was not seen to have.
type Gap struct {
	Account                   string
	Verbs                     []string
	Resource, Namespace, Name string
	Doubt                     string // why the input does not prove it; empty if it does
}

type binding struct {
	namespace string // empty for a ClusterRoleBinding
	role      rbacv1.RoleRef
}

func user(namespace, account string) string {
	return "system:serviceaccount:" + namespace + ":" + account
}

func (ix *index) addBinding(namespace string, b *rbacv1.RoleBinding) {
	for _, subject := range b.Subjects {
		name := subject.Name
		if subject.Kind == rbacv1.ServiceAccountKind {
			name = user(cmp.Or(subject.Namespace, namespace), subject.Name)
		}
		ix.bindings[name] = append(ix.bindings[name], binding{namespace, b.RoleRef})
	}
}

var everything = []rbacv1.PolicyRule{{Verbs: []string{"*"}, APIGroups: []string{"*"}, Resources: []string{"*"}}}

// stockRoles are Kubernetes' own, as far as locks and events go.
var stockRoles = map[string][]rbacv1.PolicyRule{
	"cluster-admin": everything, "admin": everything, "edit": everything,
	"system:auth-delegator": nil, "extension-apiserver-authentication-reader": nil,
}

// rules returns false if the role may hold more than the input shows.
func (ix *index) rules(b binding) (rules []rbacv1.PolicyRule, whole bool) {
	at := key{name: b.role.Name}
	if b.role.Kind == "Role" {
		at.namespace = b.namespace
	}
	if len(ix.roles[at]) == 0 {
		rules, whole = stockRoles[b.role.Name]
		return rules, whole
	}
	whole = true
	for _, role := range ix.roles[at] {
		rules = append(rules, role.Rules...)
		if role.AggregationRule != nil {
			rules, whole = append(rules, ix.aggregated(role.AggregationRule)...), false
		}
	}
	return rules, whole
}

func (ix *index) aggregated(rule *rbacv1.AggregationRule) (rules []rbacv1.PolicyRule) {
	for _, source := range rule.ClusterRoleSelectors {
		selector, err := metav1.LabelSelectorAsSelector(&source)
		for _, role := range ix.labelledRoles {
			if err == nil && selector.Matches(labels.Set(role.Labels)) {
				rules = append(rules, role.Rules...)
			}
		}
	}
	return rules
}

// grants is what one account is bound to.
type grants struct {
	account string
	rules   map[string][]rbacv1.PolicyRule // by namespace; "" applies in all
	doubt   string
}

func (ix *index) grants(pods *podSet) grants {
	g := grants{account: pods.account(), rules: map[string][]rbacv1.PolicyRule{}}
	own := ix.bindings[user(pods.Namespace, g.account)]
	if len(own) == 0 {
		g.doubt = "the input has no binding for it"
	}
	for _, b := range slices.Concat(own, ix.bindings["system:serviceaccounts:"+pods.Namespace],
		ix.bindings["system:serviceaccounts"], ix.bindings["system:authenticated"]) {
		rules, whole := ix.rules(b)
		g.rules[b.namespace] = append(g.rules[b.namespace], rules...)
		if !whole {
			g.doubt = cmp.Or(g.doubt, "its "+b.role.Kind+" "+b.role.Name+" is not all in the input")
		}
	}
	return g
}

const anywhere = "*"

// lacks lists the verbs that no rule grants. With the name anywhere, a rule for any name will do.
func (g grants) lacks(right Right, namespace, name string) (lacking []string) {
	var rules []rbacv1.PolicyRule
	for in, granted := range g.rules {
		if in == "" || in == namespace || namespace == anywhere {
			rules = append(rules, granted...)
		}
	}
	resource, group, _ := strings.Cut(right.Resource, ".")
	for _, verb := range right.Verbs {
		want := rbacv1.PolicyRule{Verbs: []string{verb}, APIGroups: []string{group}, Resources: []string{resource}}
		if !slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool {
			switch {
			case name == "", verb == "create" && !right.ByName: // a POST has no name yet
			case name == anywhere:
				rule.ResourceNames = nil
			default:
				want.ResourceNames = []string{name}
			}
			covered, _ := validation.Covers([]rbacv1.PolicyRule{rule}, []rbacv1.PolicyRule{want})
			return covered
		}) {
			lacking = append(lacking, verb)
		}
	}
	return lacking
}

// Leases is the resource, as Gap and kubectl name it.
const Leases = "leases.coordination.k8s.io"

func (ix *index) gaps(pods *podSet, w *Workload) (gaps []Gap) {
	g := ix.grants(pods)
	need := func(right Right, lock Lease) {
		resource := right.Resource
		namespace, name := lock.Namespace, lock.Name
		if lock.NamespaceAssumed || !known(namespace) {
			namespace = anywhere
		}
		gap := Gap{g.account, g.lacks(right, namespace, name), resource, lock.Namespace, name, g.doubt}
		if !(Lease{Name: name}).fixed() {
			name = anywhere
		}
		switch {
		case len(gap.Verbs) == 0:
			return
		case len(g.lacks(right, namespace, name)) == 0:
			gap.Doubt = "its rules name particular ones, and the input does not show which the program takes"
		case ix.guessed && len(g.lacks(right, anywhere, name)) == 0:
			gap.Doubt = "it has them in a namespace that was guessed; pass -n"
		case resource == Leases && w.Program.OnceConfigMap && len(g.lacks(Right{Resource: "configmaps", Verbs: right.Verbs}, namespace, name)) == 0:
			gap.Doubt = "it has them on configmaps, which older versions lock"
		}
		gaps = append(gaps, gap)
	}
	if w.Program.LifeLock != "" {
		need(Right{Resource: "configmaps", Verbs: []string{"get", "create"}}, Lease{Namespace: pods.Namespace, Name: w.Program.LifeLock})
		need(Right{Resource: "pods", Verbs: []string{"get"}}, Lease{Namespace: pods.Namespace, Name: PerPod})
	}
	for _, right := range w.Program.Rights {
		lock := w.Lease
		if !right.ByName {
			lock.Name = ""
		}
		need(right, lock)
	}
	if w.UsesLease() && w.Program.Rights == nil {
		verbs := []string{"get", "create", "update"}
		if ix.locks[key{w.Lease.Namespace, w.Lease.Name}] {
			verbs = []string{"get", "update"}
		}
		need(Right{Resource: Leases, Verbs: verbs}, w.Lease)
	}
	if w.UsesLease() && w.Program.Events && len(gaps) == 0 {
		need(Right{Resource: "events", Verbs: []string{"create", "patch"}}, Lease{Namespace: w.Lease.Namespace, Name: Unknown})
	}
	return gaps
}
