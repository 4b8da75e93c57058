package election

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
)

func TestExpansion(t *testing.T) {
	from := func(name, prefix string) corev1.EnvFromSource {
		return corev1.EnvFromSource{Prefix: prefix, ConfigMapRef: &corev1.ConfigMapEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: name}}}
	}
	ix := &index{configMaps: map[key]*source{
		{name: "first"}: newSource(map[string]string{"B": "hidden", "D": "hidden"}), {name: "last"}: newSource(map[string]string{"D": "d"}),
	}}
	env := ix.environment(&Pods{}, &corev1.Container{
		EnvFrom: []corev1.EnvFromSource{from("first", ""), from("last", ""), from("last", "P_")},
		Env:     []corev1.EnvVar{{Name: "A", Value: "$(C)"}, {Name: "B", Value: "b"}, {Name: "C", Value: "c"}},
	})
	assert.Equal(t, "$(C) b d d $(E) $(B) $B", env.expand("$(A) $(B) $(D) $(P_D) $(E) $$(B) $B"))
}

func TestDoublingVariablesDoNotFillMemory(t *testing.T) {
	variables := []corev1.EnvVar{{Name: "V0", Value: "x"}}
	for i := range 30_000 {
		variables = append(variables, corev1.EnvVar{Name: fmt.Sprint("V", i+1), Value: fmt.Sprintf("$(V%d)$(V%d)", i, i)})
	}
	own := (&index{}).environment(&Pods{}, &corev1.Container{Env: variables}).sources[0].values
	total := 0
	for _, value := range own {
		total += len(value)
	}
	assert.Less(t, total, 1<<20)
	assert.Equal(t, "xxxx", own["V2"])
	assert.False(t, known(own["V30000"]))
}
