package election

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/epp-ha/epp-ha/internal/input"
)

type key struct{ namespace, name string }

// index finds related objects by key, so that the work grows with the input and not with its square.
type index struct {
	objects          []input.Object
	guessedNamespace bool // some objects have none and nothing says which they go to, so they are put in default
	pods             []*Pods
	podsByName       map[key][]*Pods // by "Kind/name"
	podsByLabel      byLabel[*Pods]
	pickers          map[key][]*Workload // by "Service/name" and "InferencePool/name"
	poolServices     map[key]string      // the Service that each "InferencePool/name" names
	configMaps       map[key]*source
	configs          memo[key, *source] // by "configmap/entry"
	leases           map[key]bool       // those that exist already
	rbac             *rbac
}

func newIndex(objects []input.Object, namespace string) *index {
	ix := &index{
		objects: slices.Clone(objects), podsByName: map[key][]*Pods{}, podsByLabel: byLabel[*Pods]{}, pickers: map[key][]*Workload{},
		poolServices: map[key]string{}, configMaps: map[key]*source{}, configs: memo[key, *source]{}, leases: map[key]bool{},
	}
	namespace = cmp.Or(namespace, ix.sharedNamespace())
	for i := range ix.objects {
		object := &ix.objects[i]
		if object.Kind == "ClusterRole" || object.Kind == "ClusterRoleBinding" {
			object.Namespace = ""
			continue
		}
		ix.guessedNamespace = ix.guessedNamespace || object.Namespace == "" && namespace == ""
		object.Namespace = cmp.Or(object.Namespace, namespace, metav1.NamespaceDefault)
		byName, byKindAndName := key{object.Namespace, object.Name}, key{object.Namespace, object.String()}
		switch body := object.Body.(type) {
		case *corev1.ConfigMap:
			ix.configMaps[byName] = newSource(body.Data)
		case *input.InferencePool:
			ix.poolServices[byKindAndName] = body.Spec.EndpointPickerRef.Name
		case *metav1.PartialObjectMetadata:
			ix.leases[byName] = true
		}
		if pods := newPods(*object); pods != nil {
			ix.pods, ix.podsByName[byKindAndName] = append(ix.pods, pods), append(ix.podsByName[byKindAndName], pods)
			ix.podsByLabel.add(pods.Namespace, pods.template.Labels, pods)
		}
	}
	ix.rbac = newRBAC(ix)
	return ix
}

// each calls apply for the objects whose body has its type.
func each[T any](ix *index, apply func(input.Object, T)) {
	for _, object := range ix.objects {
		if body, ok := object.Body.(T); ok {
			apply(object, body)
		}
	}
}

// sharedNamespace is the one that the workloads name, or else the one that bindings give their accounts.
func (ix *index) sharedNamespace() string {
	found, accounts := map[string]bool{}, map[string]bool{}
	for _, object := range ix.objects {
		if pods := newPods(object); pods != nil {
			found[pods.Namespace], accounts[pods.account()] = true, true
		}
	}
	if delete(found, ""); len(found) == 0 {
		each(ix, func(_ input.Object, binding *rbacv1.RoleBinding) {
			for _, subject := range binding.Subjects {
				if accounts[subject.Name] && subject.Namespace != "" {
					found[subject.Namespace] = true
				}
			}
		})
	}
	if len(found) != 1 {
		return ""
	}
	return slices.Collect(maps.Keys(found))[0]
}
