package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

// manifest holds built-in kinds as their types, and the others as unstructured objects.
type manifest []runtime.Object

var (
	separator = regexp.MustCompile(`(?m)^---$`)
	// terratest's own decoder would pass over a misspelt field.
	strict = serializer.NewCodecFactory(scheme.Scheme, serializer.EnableStrict).UniversalDeserializer()
)

func decode(t *testing.T, text string) (m manifest) {
	t.Helper()
	for _, document := range separator.Split(text, -1)[1:] {
		object, _, err := strict.Decode([]byte(document), nil, nil)
		if runtime.IsNotRegisteredError(err) {
			custom := &unstructured.Unstructured{}
			object, err = custom, yaml.UnmarshalStrict([]byte(document), custom)
		}
		require.NoError(t, err, document)
		m = append(m, object)
	}
	return m
}

func all[T runtime.Object](m manifest) (found []T) {
	for _, object := range m {
		if typed, ok := object.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

func one[T runtime.Object](t *testing.T, m manifest) T {
	t.Helper()
	found := all[T](m)
	require.Len(t, found, 1)
	return found[0]
}

// ids lists each object as "Kind namespace/name".
func (m manifest) ids() (ids []string) {
	for _, object := range m {
		meta := object.(metav1.Object)
		ids = append(ids, fmt.Sprintf("%s %s/%s", object.GetObjectKind().GroupVersionKind().Kind, meta.GetNamespace(), meta.GetName()))
	}
	return ids
}

// field is part of a custom object, as YAML. It is "null" if the object lacks it.
func (m manifest) field(t *testing.T, kind, name string, path ...string) string {
	t.Helper()
	for _, object := range all[*unstructured.Unstructured](m) {
		if object.GetKind() == kind && object.GetName() == name {
			value, _, err := unstructured.NestedFieldNoCopy(object.Object, path...)
			require.NoError(t, err)
			text, err := yaml.Marshal(value)
			require.NoError(t, err)
			return strings.TrimSpace(string(text))
		}
	}
	require.Failf(t, "not rendered", "%s %s among %v", kind, name, m.ids())
	return ""
}

func (m manifest) epp(t *testing.T) corev1.Container {
	t.Helper()
	return one[*appsv1.Deployment](t, m).Spec.Template.Spec.Containers[0]
}

// flags are the EPP's. Each has to be one --name=value, and appear once.
func (m manifest) flags(t *testing.T) map[string]string {
	t.Helper()
	flags := map[string]string{}
	for _, arg := range m.epp(t).Args {
		require.Regexp(t, `^--[a-z][-a-z0-9]*=`, arg)
		name, value, _ := strings.Cut(arg[2:], "=")
		require.NotContains(t, flags, name)
		flags[name] = value
	}
	return flags
}
