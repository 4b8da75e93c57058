// Package input turns files, streams and charts into Kubernetes objects with positions.
package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// Ref names an object and says where it was read.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	// Template is the source that "helm template" named, when File is its output.
	Template string `json:"template,omitempty"`
}

func (r Ref) String() string { return r.Kind + "/" + r.Name }

// Object is an object of a kind that bears on leader election.
type Object struct {
	Ref
	Meta metav1.Object
	Body any // a pointer to one of the types in kinds
}

// Set is everything that was read.
type Set struct {
	Objects  []Object
	Count    int // all objects, also those of other kinds
	Skipped  int // documents that are not Kubernetes objects
	Refusals []Refusal
	Notes    []string // what could not be checked
}

func (s *Set) add(other Set) {
	s.Objects = append(s.Objects, other.Objects...)
	s.Count += other.Count
	s.Skipped += other.Skipped
	s.Refusals = append(s.Refusals, other.Refusals...)
	s.Notes = append(s.Notes, other.Notes...)
}

// Scaler is a HorizontalPodAutoscaler of any version, or a KEDA ScaledObject.
type Scaler struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		ScaleTargetRef  Target `json:"scaleTargetRef"`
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

// collect adds the objects in a node: one, or a list's items. The API's typed lists leave out
// their items' apiVersion and kind, so the list's stand in.
func (s *Set) collect(node *yaml.Node, at Ref, apiVersion, kind string) error {
	node = resolve(node)
	if node.Kind == yaml.SequenceNode {
		for _, item := range node.Content {
			if err := s.collect(item, at, apiVersion, kind); err != nil {
				return err
			}
		}
		return nil
	}
	if own := field(node, "kind").Value; own != "" {
		apiVersion, kind = field(node, "apiVersion").Value, own
	}
	if items := field(node, "items"); items.Kind != 0 && strings.HasSuffix(kind, "List") {
		if items.Kind != yaml.SequenceNode {
			return nil
		}
		return s.collect(items, at, apiVersion, strings.TrimSuffix(kind, "List"))
	}
	at.Kind, at.Name, at.Line = kind, field(field(node, "metadata"), "name").Value, at.Line+node.Line-1
	if apiVersion == "" || kind == "" {
		if (apiVersion != "" || kind != "" || field(node, "apiVersion").Value != "") && at.Name != "" {
			return fmt.Errorf("%s:%d: %s lacks its apiVersion or kind; add it", at.File, at.Line, at.Name)
		}
		if field(node, "Pulled").Kind == 0 { // Helm's banner for an OCI chart
			s.Skipped++
		}
		return nil
	}
	s.Count++
	group, _, named := strings.Cut(apiVersion, "/")
	if !named {
		group = ""
	}
	if body, ok := kinds[group+"/"+kind]; ok {
		return s.decode(node, at, reflect.New(body).Interface())
	}
	return nil
}

func (s *Set) decode(node *yaml.Node, at Ref, body any) error {
	data := toJSON(node)
	if err := kjson.Unmarshal(data, body); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			at.Line += bytes.Count(data[:min(int(wrong.Offset), len(data))], []byte("\n"))
			err = fmt.Errorf("%s takes %s, not this %s", wrong.Field, describe(wrong.Type), wrong.Value)
		}
		return fmt.Errorf("%s:%d: %s: %w; the API server would refuse it too", at.File, at.Line, at, err)
	}
	meta := body.(metav1.Object)
	meta.SetManagedFields(nil)
	at.Namespace = meta.GetNamespace()
	s.Objects = append(s.Objects, Object{at, meta, body})
	return nil
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text (put it in quotes)"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Map, reflect.Struct:
		return "a map"
	}
	return "a whole number"
}
