package elector

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBadSettingsNameTheCause(t *testing.T) {
	t.Setenv("POD_NAME", "a")
	t.Setenv("POD_NAMESPACE", "ml")
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	run := func(last string) error {
		args := []string{"--leader-service=pool", "--pod-selector=app=epp", `--service-ports=[{"port":9002}]`, last}
		return Main(t.Context(), args, slog.New(slog.DiscardHandler))
	}
	for arg, cause := range map[string]string{
		"--leader-service=":      "--leader-service=\"\" cannot name a Service",
		"--pod-selector=":        "--pod-selector=\"\" is not a label selector",
		"--pod-selector=a b":     "is not a label selector",
		"--service-ports=9002":   "--service-ports=\"9002\" is not a list of ports",
		"--service-ports=[{}]":   "is not a list of ports",
		"--lease=a":              "not defined: -lease",
		"pool":                   `"pool" is not a flag`,
		"--leader-service=other": "has to run in a pod",
	} {
		assert.ErrorContains(t, run(arg), cause)
	}
	t.Setenv("POD_NAME", "")
	assert.ErrorContains(t, run("--leader-service=other"), "POD_NAME")
}
