package election

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/epp-ha/epp-ha/internal/input"
)

// HealthCheck is a GKE HealthCheckPolicy on a picker's Service or pool.
type HealthCheck struct {
	Subject
	Interval time.Duration
}

// applyService notes how a Service with a selector carries a picker's traffic.
func (ix *index) applyService(object input.Object, service *corev1.Service) {
	spec, at, subject := service.Spec, key{object.Namespace, object.String()}, newSubject(object.Ref, service.Annotations)
	if len(spec.Selector) == 0 {
		return
	}
	for _, w := range ix.pickers[at] {
		if w.Program.Sidecar {
			w.SelectingServices = append(w.SelectingServices, subject)
		}
	}
	onePod := spec.Selector[appsv1.StatefulSetPodNameLabel]
	for _, pods := range ix.podsByName[key{object.Namespace, "StatefulSet/" + onePod[:max(0, strings.LastIndex(onePod, "-"))]}] {
		pods.Addressable = true
	}
	for _, pods := range ix.podsByLabel.selected(object.Namespace, &metav1.LabelSelector{MatchLabels: spec.Selector}) {
		for _, w := range pods.workloads {
			carriesPicks := w.trafficPort != 0 && slices.ContainsFunc(spec.Ports, func(port corev1.ServicePort) bool {
				return cmp.Or(pods.port(port.TargetPort), int(port.Port)) == w.trafficPort
			})
			if !carriesPicks {
				continue
			}
			ix.pickers[at] = append(ix.pickers[at], w)
			if pods.Kind == "StatefulSet" && spec.ClusterIP == corev1.ClusterIPNone { // each pod gets a DNS name
				pods.Addressable = true
			}
			if spec.PublishNotReadyAddresses {
				w.UnreadyServices = append(w.UnreadyServices, subject)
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

func sleepsInPreStop(container *corev1.Container) bool {
	if container.Lifecycle == nil || container.Lifecycle.PreStop == nil {
		return false
	}
	hook := container.Lifecycle.PreStop
	if hook.Exec != nil {
		return slices.ContainsFunc(scriptWords(hook.Exec.Command), func(word string) bool { return path.Base(word) == "sleep" })
	}
	return hook.Sleep != nil && hook.Sleep.Seconds > 0
}
