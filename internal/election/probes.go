package election

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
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

// ProbeRule says on which pods the probes that it matches pass.
type ProbeRule struct {
	GRPC     *string
	Path     string
	PathLike *regexp.Regexp `yaml:"pathLike"`
	Passes   Passes
}

// matches takes a nil service for a probe that is not gRPC.
func (r ProbeRule) matches(service *string, urlPath string) bool {
	serviceFits := r.GRPC == nil || service != nil && (*r.GRPC == "*" || *r.GRPC == *service)
	pathFits := (r.Path == "" || r.Path == urlPath) && (r.PathLike == nil || r.PathLike.MatchString(urlPath))
	return serviceFits && pathFits
}

// probe applies the row's probe rules, which hold while the program elects.
func (p *process) probe(probe *corev1.Probe) Probe {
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
		urlPath, port = path.Join("/", probe.HTTPGet.Path), p.pods.port(probe.HTTPGet.Port)
	case probe.TCPSocket != nil:
		port = p.pods.port(probe.TCPSocket.Port)
	case probe.Exec != nil:
		if line := newCommandLine(probe.Exec.Command, nil); strings.ReplaceAll(line.program, "-", "_") == "grpc_health_probe" {
			flags, _ := line.parse(&Program{})
			service, port = new(flags["service"]), portOf(flags["addr"])
		}
	}
	healthPort := p.get(p.HealthPort).Text
	rulesCoverEveryPort := healthPort == "" && len(p.HealthPort.Flags)+len(p.HealthPort.Env) == 0
	portsAreKnown := port != 0 && (rulesCoverEveryPort || portOf(healthPort) != 0)
	rule := slices.IndexFunc(p.Probes, func(rule ProbeRule) bool { return rule.matches(service, urlPath) })
	if !portsAreKnown {
		result.Passes = Opaque
	} else if rule >= 0 && (rulesCoverEveryPort || port == portOf(healthPort)) {
		result.Passes = p.Probes[rule].Passes
	}
	return result
}

// readiness is the pod's: another container's probe of the program's health port holds the pod back too.
func (p *process) readiness() Probe {
	own := p.probe(p.ReadinessProbe)
	if own.Passes == LeaderOnly || own.Passes == Never || portOf(p.get(p.HealthPort).Text) == 0 {
		return own
	}
	for _, container := range p.pods.containers() {
		if other := p.probe(container.ReadinessProbe); other.Passes == LeaderOnly {
			return other
		}
	}
	return own
}

// portOf reads a number or an address. It is 0 if the input does not show it.
func portOf(text string) int {
	port, _ := strconv.Atoi(text[strings.LastIndex(text, ":")+1:])
	return port
}
