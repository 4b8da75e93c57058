package pool

import (
	"os"
	"strings"
	"testing"

	"github.com/epp-ha/epp-ha/test/leasetest"
	"github.com/gruntwork-io/terratest/modules/helm"
)

func TestChart(t *testing.T) {
	options := &helm.Options{SetValues: map[string]string{"replicas": "3"}}
	rendered := helm.RenderTemplate(t, options, os.Getenv("REPO")+"/charts/epp-ha", "pool", nil)
	if os.Getenv("ELECTION") == "off" {
		rendered = strings.ReplaceAll(rendered, "--ha-enable-leader-election=true", "--ha-enable-leader-election=false")
	}
	leasetest.RequireSafe(t, rendered, "--strict")
}
