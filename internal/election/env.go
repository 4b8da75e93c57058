package election

import (
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// What stands in a value for the parts that a manifest cannot show.
const (
	Unknown     = "<unknown>"
	PerPod      = "<pod>"
	PerRevision = "<revision>"
)

// known also doubts what envsubst, Flux or a template would still fill in.
func known(value string) bool {
	return !strings.Contains(value, Unknown) && !strings.Contains(value, "${") && !strings.Contains(value, "{{")
}

// environment is a container's variables.
type environment struct {
	values map[string]string
	open   bool // envFrom names a source that is not in the input, so any variable may be set
}

func (ix *index) environment(pods *podSet, container *corev1.Container) environment {
	env := environment{values: map[string]string{}}
	for _, source := range container.EnvFrom {
		var configMap *corev1.ConfigMap
		if source.ConfigMapRef != nil {
			configMap = ix.configMaps[key{pods.Namespace, source.ConfigMapRef.Name}]
		}
		if configMap == nil {
			env.open = true
			continue
		}
		for name, value := range configMap.Data {
			env.values[source.Prefix+name] = value
		}
	}
	for _, variable := range container.Env {
		value := env.expand(variable.Value)
		if from := variable.ValueFrom; from != nil {
			value = Unknown
			if from.FieldRef != nil {
				value = pods.field(from.FieldRef.FieldPath)
			} else if ref := from.ConfigMapKeyRef; ref != nil {
				value = ix.configMapValue(pods.Namespace, ref.Name, ref.Key)
			}
		}
		env.values[variable.Name] = value
	}
	return env
}

func (ix *index) configMapValue(namespace, name, entry string) string {
	if configMap := ix.configMaps[key{namespace, name}]; configMap != nil {
		if value, ok := configMap.Data[entry]; ok {
			return value
		}
	}
	return Unknown
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// Linux refuses a longer argument or variable, and doubling references would soon fill memory.
const maxValue = 128 << 10

// expand does as the kubelet does: $(NAME) is replaced if NAME is set, and $$ becomes $.
func (e environment) expand(text string) string {
	room := maxValue
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		value, ok := e.values[match[2:len(match)-1]]
		room -= len(value)
		switch {
		case ok && room >= 0:
			return value
		case ok || e.open:
			return Unknown
		}
		return match
	})
}

func (e environment) expandAll(words []string) (expanded []string) {
	for _, word := range words {
		expanded = append(expanded, e.expand(word))
	}
	return expanded
}

var subscript = regexp.MustCompile(`^metadata\.(labels|annotations)\['(.*)'\]$`)

// field is what the downward API gives for a path.
func (p *podSet) field(path string) string {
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
