package election

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Passes says on which pods a probe passes. It is empty if there is no probe.
type Passes string

// Opaque is for a probe that the input does not explain, such as a script.
const (
	Always     Passes = "always"
	LeaderOnly Passes = "leader"
	Never      Passes = "never"
	Opaque     Passes = "opaque"
)

// Probe is one of a container's probes.
type Probe struct {
	Passes Passes
	Period time.Duration
}

// probe judges by the program's rules, which hold while it elects.
func (p *process) probe(pods *podSet, probe *corev1.Probe) Probe {
	if probe == nil {
		return Probe{}
	}
	result := Probe{Always, time.Duration(cmp.Or(probe.PeriodSeconds, 10)) * time.Second}
	var service *string
	var urlPath string
	var port int
	switch {
	case probe.GRPC != nil:
		service, port = new(ptr.Deref(probe.GRPC.Service, "")), int(probe.GRPC.Port)
	case probe.HTTPGet != nil:
		urlPath, port = path.Join("/", probe.HTTPGet.Path), pods.port(probe.HTTPGet.Port)
	case probe.TCPSocket != nil:
		port = pods.port(probe.TCPSocket.Port)
	case probe.Exec != nil:
		line := newCommandLine(probe.Exec.Command, nil)
		if strings.ReplaceAll(line.program, "-", "_") == "grpc_health_probe" {
			flags, _ := line.parse(&Program{})
			service = new(flags["service"])
			port = portOf(flags["addr"])
		}
	}
	anyPort := p.HealthPort.Default == "" && len(p.HealthPort.Flags)+len(p.HealthPort.Env) == 0
	if health := p.port(p.HealthPort); port == 0 || !anyPort && health == 0 {
		result.Passes = Opaque
	} else if at := slices.IndexFunc(p.Probes, func(rule ProbeRule) bool {
		return (rule.Path == "" || rule.Path == urlPath) &&
			(rule.GRPC == nil || service != nil && (*rule.GRPC == "*" || *rule.GRPC == *service))
	}); at >= 0 && (anyPort || port == health) {
		result.Passes = p.Probes[at].Passes
	}
	return result
}

// readiness is the pod's: a sidecar's probe of the program's health port holds the pod back too.
func (p *process) readiness(pods *podSet, own *corev1.Container) Probe {
	result := p.probe(pods, own.ReadinessProbe)
	for _, container := range pods.containers() {
		if other := p.probe(pods, container.ReadinessProbe); other.Passes == LeaderOnly &&
			p.port(p.HealthPort) != 0 && result.Passes != LeaderOnly && result.Passes != Never {
			result = other
		}
	}
	return result
}

func sleepsInPreStop(container *corev1.Container) bool {
	if container.Lifecycle == nil || container.Lifecycle.PreStop == nil {
		return false
	}
	hook := container.Lifecycle.PreStop
	return hook.Sleep != nil && hook.Sleep.Seconds > 0 || hook.Exec != nil &&
		slices.ContainsFunc(scriptWords(hook.Exec.Command), func(word string) bool { return path.Base(word) == "sleep" })
}
