package input

import (
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Scaler is a HorizontalPodAutoscaler of any version, or a KEDA ScaledObject.
type Scaler struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		ScaleTargetRef  Target `json:"scaleTargetRef"`
		MinReplicas     int    `json:"minReplicas"`
		MinReplicaCount int    `json:"minReplicaCount"`
		MaxReplicas     *int   `json:"maxReplicas"`
		MaxReplicaCount *int   `json:"maxReplicaCount"`
	} `json:"spec"`
}

// HealthCheckPolicy is GKE's.
type HealthCheckPolicy struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		TargetRef Target `json:"targetRef"`
		Default   struct {
			CheckIntervalSec int `json:"checkIntervalSec"`
		} `json:"default"`
	} `json:"spec"`
}

// InferencePool names the Service through which a gateway reaches the pool's EPP.
type InferencePool struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		EndpointPickerRef Target `json:"endpointPickerRef"`
	} `json:"spec"`
}

// Target is a reference within a namespace.
type Target struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// kinds is keyed by group and kind. Bindings and roles each share one type, as their fields agree.
var kinds = map[string]reflect.Type{
	"apps/Deployment":                              reflect.TypeFor[appsv1.Deployment](),
	"apps/StatefulSet":                             reflect.TypeFor[appsv1.StatefulSet](),
	"apps/DaemonSet":                               reflect.TypeFor[appsv1.DaemonSet](),
	"apps/ReplicaSet":                              reflect.TypeFor[appsv1.ReplicaSet](),
	"extensions/Deployment":                        reflect.TypeFor[appsv1.Deployment](),
	"extensions/DaemonSet":                         reflect.TypeFor[appsv1.DaemonSet](),
	"/Pod":                                         reflect.TypeFor[corev1.Pod](),
	"/Service":                                     reflect.TypeFor[corev1.Service](),
	"/ConfigMap":                                   reflect.TypeFor[corev1.ConfigMap](),
	"coordination.k8s.io/Lease":                    reflect.TypeFor[metav1.PartialObjectMetadata](),
	"policy/PodDisruptionBudget":                   reflect.TypeFor[policyv1.PodDisruptionBudget](),
	"rbac.authorization.k8s.io/Role":               reflect.TypeFor[rbacv1.ClusterRole](),
	"rbac.authorization.k8s.io/ClusterRole":        reflect.TypeFor[rbacv1.ClusterRole](),
	"rbac.authorization.k8s.io/RoleBinding":        reflect.TypeFor[rbacv1.RoleBinding](),
	"rbac.authorization.k8s.io/ClusterRoleBinding": reflect.TypeFor[rbacv1.RoleBinding](),
	"autoscaling/HorizontalPodAutoscaler":          reflect.TypeFor[Scaler](),
	"keda.sh/ScaledObject":                         reflect.TypeFor[Scaler](),
	"inference.networking.k8s.io/InferencePool":    reflect.TypeFor[InferencePool](),
	"networking.gke.io/HealthCheckPolicy":          reflect.TypeFor[HealthCheckPolicy](),
}

var checkedKinds = slices.Concat(slices.Sorted(maps.Keys(kinds)), gitOpsKinds)

// nearMiss names the checked kind that a group and kind are a slip away from, if there is one.
func nearMiss(group, kind string) string {
	fold := func(name string) string { return strings.ToLower(width.Fold.String(name)) } // full-width letters too
	edits := func(a, b string) int { return levenshtein.ComputeDistance(fold(a), fold(b)) }
	for _, known := range checkedKinds {
		knownGroup, knownKind, _ := strings.Cut(known, "/")
		// A custom resource may reuse a kind's name, but its group always has a dot.
		isCustom := strings.Contains(group, ".") && edits(group, knownGroup) > 1
		allowed := min(2, len(knownKind)/5) // none in a short name, or Job would be taken for Pod
		if !isCustom && edits(kind, knownKind) <= allowed {
			return fmt.Sprintf("kind: %s and apiVersion: %s", knownKind, path.Join(knownGroup, "<version>"))
		}
	}
	return ""
}
