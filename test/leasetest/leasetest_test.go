package leasetest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/leasetest"
)

type recorder struct{ failure string }

func (*recorder) Helper() {}

func (r *recorder) Fatalf(format string, args ...any) { r.failure = fmt.Sprintf(format, args...) }

func failure(manifests string, flags ...string) string {
	var r recorder
	leasetest.RequireSafe(&r, manifests, flags...)
	return r.failure
}

func TestRequireSafe(t *testing.T) {
	warns := strings.NewReplacer("replicas: 3", "replicas: 1", "picker}", "picker, args: [--ha-enable-leader-election]}").Replace(rendered)
	assert.Contains(t, failure(rendered), "[active-active]\n  fix: ")
	assert.Empty(t, failure(rendered, "--ignore=active-active"))
	assert.Empty(t, failure(warns))
	assert.Contains(t, failure(warns, "--strict"), "[lease-rbac]")
}

func TestWhatWasNotCheckedIsNotSafe(t *testing.T) {
	assert.Contains(t, failure(""), "no Kubernetes object")
	assert.Contains(t, failure(rendered, "--set=replicas=1"), "values were given")
	_, err := leasetest.Findings(rendered + "---\na: b: c")
	assert.ErrorContains(t, err, "stdin:12")
}
