package election

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Budget is a PodDisruptionBudget, counted over all the pods that it selects, at their most.
type Budget struct {
	Subject
	Pods, CanBeReady, MustStayReady int
}

// HealthCheck is a GKE HealthCheckPolicy on a picker's Service or pool.
type HealthCheck struct {
	Subject
	Interval time.Duration
}

func (ix *index) applyScaler(object input.Object, scaler *input.Scaler) {
	const kedaDefault = 100
	target := scaler.Spec.ScaleTargetRef
	for _, pods := range ix.podsBy[key{object.Namespace, cmp.Or(target.Kind, "Deployment") + "/" + target.Name}] {
		if most := ptr.Deref(cmp.Or(scaler.Spec.MaxReplicas, scaler.Spec.MaxReplicaCount), kedaDefault); most > pods.most {
			pods.most, pods.scaledBy = most, object.String()
		}
	}
}

func (ix *index) applyBudget(object input.Object, pdb *policyv1.PodDisruptionBudget) {
	selector := pdb.Spec.Selector
	if pdb.APIVersion == "policy/v1beta1" && selector.Size() == 0 {
		return // there, an empty selector matches nothing
	}
	budget := Budget{Subject: newSubject(object.Ref, pdb.Annotations)}
	// A drain leaves a DaemonSet's pods alone.
	selected := slices.DeleteFunc(ix.selected(object.Namespace, selector), func(p *podSet) bool { return p.Kind == "DaemonSet" })
	counted := map[string]bool{}
	for _, pods := range selected {
		if counted[pods.String()] { // the same object, from another file
			continue
		}
		counted[pods.String()] = true
		ready := pods.most
		if slices.ContainsFunc(pods.workloads, func(w *Workload) bool { return w.Readiness.Passes == LeaderOnly }) {
			ready = min(ready, 1)
		}
		budget.Pods, budget.CanBeReady = budget.Pods+pods.most, budget.CanBeReady+ready
	}
	if unavailable, err := intstr.GetScaledValueFromIntOrPercent(pdb.Spec.MaxUnavailable, budget.Pods, true); err == nil {
		budget.MustStayReady = budget.Pods - unavailable
	} else {
		budget.MustStayReady, _ = intstr.GetScaledValueFromIntOrPercent(pdb.Spec.MinAvailable, budget.Pods, true)
	}
	for _, pods := range selected {
		for _, w := range pods.workloads {
			w.Budgets = append(w.Budgets, budget)
		}
	}
}

// applyService notes the pickers whose traffic the Service carries.
func (ix *index) applyService(object input.Object, service *corev1.Service) {
	if len(service.Spec.Selector) == 0 {
		return
	}
	for _, pods := range ix.selected(object.Namespace, &metav1.LabelSelector{MatchLabels: service.Spec.Selector}) {
		for _, w := range pods.workloads {
			if w.trafficPort == 0 || !slices.ContainsFunc(service.Spec.Ports, func(port corev1.ServicePort) bool {
				return cmp.Or(pods.port(port.TargetPort), int(port.Port)) == w.trafficPort
			}) {
				continue
			}
			ix.pickers[key{object.Namespace, object.String()}] = append(ix.pickers[key{object.Namespace, object.String()}], w)
			if service.Spec.PublishNotReadyAddresses {
				w.UnreadyServices = append(w.UnreadyServices, newSubject(object.Ref, service.Annotations))
			}
		}
	}
}

func (ix *index) applyHealthCheck(object input.Object, policy *input.HealthCheckPolicy) {
	const gkeDefault = 5
	target := policy.Spec.TargetRef
	interval := time.Duration(cmp.Or(policy.Spec.Default.CheckIntervalSec, gkeDefault)) * time.Second
	for _, w := range ix.pickers[key{object.Namespace, target.Kind + "/" + target.Name}] {
		w.HealthChecks = append(w.HealthChecks, HealthCheck{newSubject(object.Ref, policy.Annotations), interval})
	}
}
