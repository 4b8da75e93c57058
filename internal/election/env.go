package election

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// What stands in a value for the parts that a manifest cannot show.
const (
	Unknown     = "<unknown>"
	PerPod      = "<pod>"
	PerRevision = "<revision>"
)

// known is also false for a value that envsubst, Flux or a template has yet to fill in.
func known(value string) bool {
	return !strings.Contains(value, Unknown) && !strings.Contains(value, "${") && !strings.Contains(value, "{{")
}

// environment is a container's variables.
type environment struct {
	sources    []*source // the container's own variables, then those of envFrom, strongest first
	incomplete bool      // envFrom names a source that is not in the input, so any variable may be set
	room       int       // the bytes that $(NAME) may still expand to
}

// maxExpansion is for a whole container, since references that double would soon fill memory.
// Linux refuses even one argument that is longer.
const maxExpansion = 128 << 10

func (ix *index) environment(pods *Pods, container *corev1.Container) *environment {
	own := newSource(map[string]string{})
	env := &environment{sources: []*source{own}, room: maxExpansion}
	for _, from := range slices.Backward(container.EnvFrom) {
		if shared := ix.configMaps[key{pods.Namespace, ptr.Deref(from.ConfigMapRef, corev1.ConfigMapEnvSource{}).Name}]; shared != nil {
			env.sources = append(env.sources, &source{shared.values, shared.matches, from.Prefix})
		} else {
			env.incomplete = true
		}
	}
	for _, variable := range container.Env {
		switch from := variable.ValueFrom; {
		case from == nil:
			own.values[variable.Name] = env.expand(variable.Value)
		case from.FieldRef != nil:
			own.values[variable.Name] = pods.field(from.FieldRef.FieldPath)
		case from.ConfigMapKeyRef == nil || ix.configMaps[key{pods.Namespace, from.ConfigMapKeyRef.Name}] == nil:
			own.values[variable.Name] = Unknown
		default:
			ref := from.ConfigMapKeyRef
			if value, ok := ix.configMaps[key{pods.Namespace, ref.Name}].values[ref.Key]; ok {
				own.values[variable.Name] = value
			} else if !ptr.Deref(ref.Optional, false) {
				own.values[variable.Name] = Unknown
			}
		}
	}
	return env
}

func (e *environment) lookup(name string) (string, bool) {
	for _, source := range e.sources {
		if value, ok := source.lookup(name); ok {
			return value, true
		}
	}
	return "", false
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand does as the kubelet does: $(NAME) is replaced if NAME is set, and $$ becomes $.
func (e *environment) expand(text string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		switch value, ok := e.lookup(match[2 : len(match)-1]); {
		case ok && len(value) <= e.room:
			e.room -= len(value)
			return value
		case ok || e.incomplete:
			return Unknown
		}
		return match
	})
}

func (e *environment) expandAll(words []string) (expanded []string) {
	for _, word := range words {
		expanded = append(expanded, e.expand(word))
	}
	return expanded
}

var subscript = regexp.MustCompile(`^metadata\.(labels|annotations)\['(.*)'\]$`)

// field is what the downward API gives for a path.
func (p *Pods) field(path string) string {
	switch path {
	case "metadata.namespace":
		return p.Namespace
	case "spec.serviceAccountName":
		return p.account()
	case "metadata.name", "metadata.uid", "status.podIP",
		"metadata.labels['statefulset.kubernetes.io/pod-name']", "metadata.labels['apps.kubernetes.io/pod-index']":
		return PerPod
	case "metadata.labels['pod-template-hash']", "metadata.labels['controller-revision-hash']":
		return PerRevision
	case "spec.nodeName", "status.hostIP":
		if p.Kind != "DaemonSet" { // there, a Lease for each node is the intent
			return PerPod
		}
	}
	if match := subscript.FindStringSubmatch(path); match != nil {
		source := map[string]map[string]string{"labels": p.template.Labels, "annotations": p.template.Annotations}[match[1]]
		if value, ok := source[match[2]]; ok {
			return value
		}
	}
	return Unknown
}
