package election

import (
	"cmp"
	"math"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Pods is any object that runs pods, such as a Deployment.
type Pods struct {
	Subject
	Replicas         int    // as written; 0 for a DaemonSet
	MinPods, MaxPods int    // how many can run at once, outside a rollout
	ScaledBy         string // the autoscaler that raises MaxPods
	Rollout          Rollout
	Budgets          []Budget
	Addressable      bool // a Service lets a load balancer tell the pods apart, and so prefer one

	template  *corev1.PodTemplateSpec
	workloads []*Workload
}

// newPods returns nil for other objects, and for the ReplicaSets and Pods that a workload owns.
func newPods(object input.Object) *Pods {
	var p Pods
	var replicas *int32
	owned := metav1.GetControllerOfNoCopy(object.Meta) != nil
	switch body := object.Body.(type) {
	case *appsv1.Deployment:
		quarter := intstr.FromString("25%")
		rolling := ptr.Deref(body.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{})
		p.template, replicas = &body.Spec.Template, body.Spec.Replicas
		p.Rollout = Rollout{string(body.Spec.Strategy.Type), ptr.Deref(rolling.MaxSurge, quarter), ptr.Deref(rolling.MaxUnavailable, quarter)}
	case *appsv1.StatefulSet:
		p.template, replicas = &body.Spec.Template, body.Spec.Replicas
		p.Rollout.Type = string(body.Spec.UpdateStrategy.Type)
	case *appsv1.DaemonSet:
		p.template, replicas, p.MaxPods = &body.Spec.Template, new(int32), math.MaxInt32
		p.Rollout.Type = string(body.Spec.UpdateStrategy.Type)
	case *appsv1.ReplicaSet:
		p.template, replicas = &body.Spec.Template, body.Spec.Replicas
	case *corev1.Pod:
		p.template = &corev1.PodTemplateSpec{ObjectMeta: body.ObjectMeta, Spec: body.Spec}
	default:
		return nil
	}
	if object.Kind != "ReplicaSet" && object.Kind != "Pod" {
		p.Rollout.Type = cmp.Or(p.Rollout.Type, "RollingUpdate")
	} else if owned {
		return nil
	}
	p.Subject = newSubject(object.Ref, object.Meta.GetAnnotations(), p.template.Annotations)
	p.Replicas = int(ptr.Deref(replicas, 1))
	p.MinPods, p.MaxPods = p.Replicas, max(p.MaxPods, p.Replicas)
	return &p
}

func (ix *index) applyScaler(object input.Object, scaler *input.Scaler) {
	const kedaDefault = 100
	spec, target := scaler.Spec, scaler.Spec.ScaleTargetRef
	for _, pods := range ix.podsByName[key{object.Namespace, cmp.Or(target.Kind, "Deployment") + "/" + target.Name}] {
		pods.MinPods = max(1, spec.MinReplicas, spec.MinReplicaCount)
		if ceiling := ptr.Deref(cmp.Or(spec.MaxReplicas, spec.MaxReplicaCount), kedaDefault); ceiling > pods.MaxPods {
			pods.MaxPods, pods.ScaledBy = ceiling, object.String()
		}
	}
}

func (p *Pods) account() string {
	return cmp.Or(p.template.Spec.ServiceAccountName, p.template.Spec.DeprecatedServiceAccount, "default")
}

// containers are those that keep running.
func (p *Pods) containers() (all []*corev1.Container) {
	spec := &p.template.Spec
	for i := range spec.Containers {
		all = append(all, &spec.Containers[i])
	}
	for i, container := range spec.InitContainers {
		if ptr.Deref(container.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
			all = append(all, &spec.InitContainers[i])
		}
	}
	return all
}

// port resolves a port's name, or gives 0.
func (p *Pods) port(port intstr.IntOrString) int {
	for _, container := range p.containers() {
		for _, declared := range container.Ports {
			if port.Type == intstr.String && declared.Name == port.StrVal {
				return int(declared.ContainerPort)
			}
		}
	}
	return port.IntValue()
}
