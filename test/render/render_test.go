// Package render checks what the chart renders, with the helm on the PATH. Run it with make test.
package render

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gruntwork-io/terratest/modules/helm"
	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/filetest"
	"github.com/epp-ha/epp-ha/test/leasetest"
)

const chart = "../../charts/epp-ha"

func TestMain(m *testing.M) {
	if _, err := exec.LookPath("helm"); err != nil {
		fmt.Fprintln(os.Stderr, "helm is missing: run these tests with make test, which builds it")
		os.Exit(1)
	}
	m.Run()
}

// template renders the chart with a values file of this text.
func template(t *testing.T, release, values string, args ...string) (string, error) {
	t.Helper()
	file := filetest.Write(t, filepath.Join(t.TempDir(), "values.yaml"), values)
	options := &helm.Options{ValuesFiles: []string{file}, Logger: logger.Discard}
	return helm.RenderTemplateE(t, options, chart, release, nil, append([]string{"--namespace", "ml"}, args...)...)
}

func render(t *testing.T, values string, args ...string) manifest {
	t.Helper()
	text, err := template(t, "pool", values, args...)
	require.NoError(t, err)
	leasetest.RequireSafe(t, text)
	return decode(t, text)
}
