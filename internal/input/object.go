// Package input turns files, streams and charts into Kubernetes objects with positions.
package input

import (
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Ref names an object and says where it was read.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	// Template is the chart's template, or the kustomization, that produced the object.
	Template string `json:"template,omitempty"`
}

func (r Ref) String() string { return r.Kind + "/" + r.Name }

// About puts the object's name, if it has one, before text.
func (r Ref) About(text string) string {
	if r.Kind == "" {
		return text
	}
	return r.String() + ": " + text
}

// Object is an object of a kind that bears on leader election.
type Object struct {
	Ref
	Meta metav1.Object
	Body any // a pointer to one of the types in kinds
}

// Set is everything that was read.
type Set struct {
	Objects   []Object
	Count     int // all objects, also those of other kinds
	Skipped   int // documents that are not Kubernetes objects
	Refusals  []Refusal
	Unchecked []Unchecked

	gitOps []gitOpsObject
}

func (s *Set) add(other Set) {
	s.Objects = append(s.Objects, other.Objects...)
	s.Count += other.Count
	s.Skipped += other.Skipped
	s.Refusals = append(s.Refusals, other.Refusals...)
	s.Unchecked = append(s.Unchecked, other.Unchecked...)
	s.gitOps = append(s.gitOps, other.gitOps...)
}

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
