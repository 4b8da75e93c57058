package election

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/epp-ha/epp-ha/internal/input"
)

type key struct{ namespace, name string }

// index finds related objects by key, so that the work grows with the input and not with its square.
type index struct {
	objects    []input.Object
	guessed    bool // some objects have no namespace, and nothing says which they go to
	pods       []*podSet
	podsBy     map[key][]*podSet   // by "Kind/name", by "label=value", and all under ""
	pickers    map[key][]*Workload // by "Service/name" and "InferencePool/name"
	configMaps map[key]*corev1.ConfigMap
	locks      map[key]bool                  // Leases that exist already
	roles      map[key][]*rbacv1.ClusterRole // a ClusterRole has no namespace
	bindings   map[string][]binding          // by user or group

	services     map[key][]input.Object
	poolServices map[key]string // the Service that each InferencePool names

	labelledRoles []*rbacv1.ClusterRole // those that another can aggregate
}

func newIndex(objects []input.Object, namespace string) *index {
	ix := &index{
		objects: slices.Clone(objects), podsBy: map[key][]*podSet{}, pickers: map[key][]*Workload{},
		configMaps: map[key]*corev1.ConfigMap{}, services: map[key][]input.Object{}, poolServices: map[key]string{},
		locks: map[key]bool{}, roles: map[key][]*rbacv1.ClusterRole{}, bindings: map[string][]binding{},
	}
	for _, object := range objects {
		if pods := newPodSet(object); pods != nil {
			ix.pods = append(ix.pods, pods)
		}
	}
	namespace = cmp.Or(namespace, ix.sharedNamespace())
	place := func(ref *input.Ref) {
		ix.guessed = ix.guessed || ref.Namespace == "" && namespace == ""
		ref.Namespace = cmp.Or(ref.Namespace, namespace, "default")
	}
	for _, pods := range ix.pods {
		place(&pods.Ref)
		names := []string{"", pods.String()}
		for label, value := range pods.template.Labels {
			names = append(names, label+"="+value)
		}
		for _, name := range names {
			ix.podsBy[key{pods.Namespace, name}] = append(ix.podsBy[key{pods.Namespace, name}], pods)
		}
	}
	for i := range ix.objects {
		object := &ix.objects[i]
		if object.Kind == "ClusterRole" || object.Kind == "ClusterRoleBinding" {
			object.Namespace = ""
		} else {
			place(&object.Ref)
		}
		at := key{object.Namespace, object.Name}
		switch body := object.Body.(type) {
		case *corev1.ConfigMap:
			ix.configMaps[at] = body
		case *corev1.Service:
			ix.services[at] = append(ix.services[at], *object)
		case *input.InferencePool:
			ix.poolServices[at] = body.Spec.EndpointPickerRef.Name
		case *metav1.PartialObjectMetadata:
			ix.locks[at] = true
		case *rbacv1.ClusterRole:
			ix.roles[at] = append(ix.roles[at], body)
			if at.namespace == "" && len(body.Labels) > 0 {
				ix.labelledRoles = append(ix.labelledRoles, body)
			}
		case *rbacv1.RoleBinding:
			ix.addBinding(object.Namespace, body)
		}
	}
	return ix
}

// sharedNamespace is the one that the workloads name, or else the one that bindings give their accounts.
func (ix *index) sharedNamespace() string {
	found, accounts := map[string]bool{}, map[string]bool{}
	for _, pods := range ix.pods {
		found[pods.Namespace], accounts[pods.account()] = true, true
	}
	if delete(found, ""); len(found) == 0 {
		for _, object := range ix.objects {
			if body, ok := object.Body.(*rbacv1.RoleBinding); ok {
				for _, subject := range body.Subjects {
					if accounts[subject.Name] && subject.Namespace != "" {
						found[subject.Namespace] = true
					}
				}
			}
		}
	}
	if len(found) != 1 {
		return ""
	}
	return slices.Collect(maps.Keys(found))[0]
}

// selected tests only the pods that carry the selector's rarest label.
func (ix *index) selected(namespace string, selector *metav1.LabelSelector) (matched []*podSet) {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil || selector == nil {
		return nil
	}
	candidates := ix.podsBy[key{namespace, ""}]
	for label, value := range selector.MatchLabels {
		if fewer := ix.podsBy[key{namespace, label + "=" + value}]; len(fewer) < len(candidates) {
			candidates = fewer
		}
	}
	for _, pods := range candidates {
		if parsed.Matches(labels.Set(pods.template.Labels)) {
			matched = append(matched, pods)
		}
	}
	return matched
}
