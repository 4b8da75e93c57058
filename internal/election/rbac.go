package election

import (
	"cmp"
	_ "embed"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/auth/rbac/validation"
	"sigs.k8s.io/yaml"

	"github.com/epp-ha/epp-ha/internal/input"
)

//go:embed roles.yaml
var stockRoles []byte

// anywhere, as a request's namespace or name, accepts a grant for whichever one.
const anywhere = "*"

// request is one call to the API server. Its name is empty if it has none.
type request struct{ resource, verb, namespace, name string }

// roleSets holds sets of roles. A ClusterRole's key has no namespace.
type roleSets[K comparable] map[K]sets.Set[key]

func (s roleSets[K]) add(at K, role key) {
	memo[K, sets.Set[key]](s).get(at, func() sets.Set[key] { return sets.New[key]() }).Insert(role)
}

// rbac allows a request if a role is both bound to the caller and grants the request. It keeps
// the two sets apart, so that no account's rules have to be gathered.
type rbac struct {
	rules    map[key][]rbacv1.PolicyRule
	bound    roleSets[key]                     // by the binding's namespace, and user or group
	unseen   map[string]string                 // for a user or group, a role of its that is not all in the input
	granting memo[[2]string, roleSets[string]] // by resource and verb, then by the object's name
	answers  memo[question, bool]
}

type question struct {
	caller string
	request
}

func newRBAC(ix *index) *rbac {
	r := &rbac{map[key][]rbacv1.PolicyRule{}, roleSets[key]{}, map[string]string{}, memo[[2]string, roleSets[string]]{}, memo[question, bool]{}}
	members, seenWhole := byLabel[[]rbacv1.PolicyRule]{}, map[key]bool{}
	each(ix, func(object input.Object, role *rbacv1.ClusterRole) {
		members.add(object.Namespace, role.Labels, role.Rules)
	})
	each(ix, func(object input.Object, role *rbacv1.ClusterRole) {
		at := key{object.Namespace, object.Name}
		r.rules[at], seenWhole[at] = append(r.rules[at], role.Rules...), role.AggregationRule == nil
		for _, selector := range cmp.Or(role.AggregationRule, &rbacv1.AggregationRule{}).ClusterRoleSelectors {
			for _, rules := range members.selected("", &selector) {
				r.rules[at] = append(r.rules[at], rules...)
			}
		}
	})
	var stock []rbacv1.ClusterRole
	utilruntime.Must(yaml.UnmarshalStrict(stockRoles, &stock))
	for _, role := range stock {
		at := key{role.Namespace, role.Name}
		if _, inInput := r.rules[at]; !inInput {
			r.rules[at], seenWhole[at] = role.Rules, true
		}
	}
	each(ix, func(object input.Object, binding *rbacv1.RoleBinding) {
		role := key{name: binding.RoleRef.Name}
		if binding.RoleRef.Kind == "Role" {
			role.namespace = object.Namespace
		}
		for _, subject := range binding.Subjects {
			caller := subject.Name
			if subject.Kind == rbacv1.ServiceAccountKind {
				caller = user(cmp.Or(subject.Namespace, object.Namespace), subject.Name)
			}
			r.bound.add(key{object.Namespace, caller}, role)
			r.bound.add(key{anywhere, caller}, role)
			if !seenWhole[role] {
				r.unseen[caller] = cmp.Or(r.unseen[caller], binding.RoleRef.Kind+" "+role.name)
			}
		}
	})
	return r
}

func user(namespace, account string) string {
	return "system:serviceaccount:" + namespace + ":" + account
}

// callers are the pods' user, then its groups.
func (p *Pods) callers() []string {
	return []string{user(p.Namespace, p.account()), "system:serviceaccounts:" + p.Namespace, "system:serviceaccounts", "system:authenticated"}
}

func (r *rbac) allows(pods *Pods, want request) bool {
	granting := r.granting.get([2]string{want.resource, want.verb}, func() roleSets[string] { return r.rolesThatGrant(want) })
	for _, caller := range pods.callers() {
		for _, namespace := range []string{"", want.namespace} { // "" is for a ClusterRoleBinding
			for _, name := range []string{"", want.name} { // "" is for a rule without resourceNames
				bound, q := r.bound[key{namespace, caller}], question{caller, request{want.resource, want.verb, namespace, name}}
				if len(bound) > 0 && r.answers.get(q, func() bool { return len(bound.Intersection(granting[name])) > 0 }) {
					return true
				}
			}
		}
	}
	return false
}

// rolesThatGrant sorts the roles that grant a verb on a resource by the names that they limit it to.
func (r *rbac) rolesThatGrant(want request) roleSets[string] {
	resource, group, _ := strings.Cut(want.resource, ".")
	wanted := []rbacv1.PolicyRule{{Verbs: []string{want.verb}, APIGroups: []string{group}, Resources: []string{resource}}}
	byName := roleSets[string]{}
	for role, rules := range r.rules {
		for _, rule := range rules {
			names := rule.ResourceNames
			if rule.ResourceNames = nil; len(names) == 0 {
				names = []string{""}
			}
			if covers, _ := validation.Covers([]rbacv1.PolicyRule{rule}, wanted); covers {
				byName.add(anywhere, role)
				for _, name := range names {
					byName.add(name, role)
				}
			}
		}
	}
	return byName
}
