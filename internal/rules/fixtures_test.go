package rules_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/rules"
	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

const rights = "testdata/rights.yaml"

// A fixture states each finding above its object: "# want SEVERITY RULE: part of the message or fix".
var want = regexp.MustCompile(`^# want (\S+) (\S+): (.*)`)

// checkFixture pairs each finding with one want, and fails on what is left of either.
func checkFixture(t *testing.T, path string, args ...string) clitest.Result {
	t.Helper()
	r := clitest.JSON(t, "", append(args, path)...)
	left := slices.Clone(r.Findings)
	lines := strings.Split(filetest.Read(t, path), "\n")
	for i, line := range lines {
		match := want.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		objectLine := i + 1 + slices.IndexFunc(lines[i:], func(line string) bool { return !strings.HasPrefix(line, "#") })
		at := slices.IndexFunc(left, func(f rules.Finding) bool {
			return f.Line == objectLine && string(f.Severity) == match[1] && f.Rule == match[2] &&
				f.Fix != "" && strings.Contains(f.Message+"\n"+f.Fix, match[3])
		})
		if assert.NotEqual(t, -1, at, "%s:%d: no such finding: %s", path, i+1, line) {
			left = slices.Delete(left, at, at+1)
		}
	}
	for _, f := range left {
		t.Errorf("%s:%d: not wanted: %s %s: %s; %s", path, f.Line, f.Severity, f.Rule, f.Message, f.Fix)
	}
	return r
}

func TestEveryRuleHasAFailureAndANearMiss(t *testing.T) {
	for _, rule := range rules.All {
		t.Run(rule.Name, func(t *testing.T) {
			args := map[string][]string{"values": {"-f"}, "lease-rbac": {}}[rule.Name]
			if args == nil {
				args = []string{rights}
			}
			folder := filepath.Join("testdata", rule.Name)
			assert.Contains(t, checkFixture(t, filepath.Join(folder, "fail.yaml"), args...).Rules(), rule.Name)
			nearMiss := checkFixture(t, filepath.Join(folder, "pass.yaml"), args...)
			assert.Empty(t, nearMiss.Findings)
			assert.NotEmpty(t, nearMiss.Workloads)
		})
	}
}

// Each folder is modelled on a public bug report of another project, and has a fixed twin. The answers are model-labelled.
func TestReportedFaults(t *testing.T) {
	folders, err := filepath.Glob("testdata/reported/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			assert.Len(t, checkFixture(t, filepath.Join(folder, "fail.yaml")).Findings, 1)
			assert.Empty(t, clitest.JSON(t, "", filepath.Join(folder, "pass.yaml")).Findings)
		})
	}
}

func TestSafeShapesOfRealManifestsPass(t *testing.T) {
	for name, recognised := range map[string]int{
		"agones": 1, "cert-manager": 1, "csi": 2, "external-dns": 1, "flux": 1, "gatekeeper": 0,
		"karpenter": 1, "keda": 1, "on-by-default": 4, "submariner": 2,
	} {
		t.Run(name, func(t *testing.T) {
			assert.Len(t, checkFixture(t, "testdata/safe/"+name+".yaml").Workloads, recognised)
		})
	}
}

func TestATableForTheFirstReleaseMeansTheSame(t *testing.T) {
	r := checkFixture(t, "testdata/released/manifests.yaml", "--programs", "testdata/released/programs.yaml", rights)
	assert.Len(t, r.Workloads, 13)
	assert.Zero(t, r.Summary["unrecognised"], "an ignored program is left alone")
}

func TestOnlyTheRightToWriteLeasesMakesAnUnknownProgramCount(t *testing.T) {
	holder := filetest.Read(t, "testdata/reported/knative-pdb/fail.yaml")
	r := clitest.JSON(t, holder)
	assert.Equal(t, 1, r.Summary["unrecognised"])
	assert.Empty(t, r.Workloads)

	r = clitest.JSON(t, strings.Replace(holder, "get, create, update", "get, list", 1))
	assert.Zero(t, r.Summary["unrecognised"])
	assert.Empty(t, r.Findings)
}

func TestAGuessedNamespaceProvesNothing(t *testing.T) {
	// Applied with -n kube-system this is right, and with any other namespace it is not.
	manifest := strings.NewReplacer(", namespace: cert-manager", "", ", namespace: kube-system", "").Replace(filetest.Read(t, "testdata/safe/cert-manager.yaml"))
	assert.Subset(t, clitest.JSON(t, manifest).Summary, map[string]int{"errors": 0, "warnings": 1})
	assert.Empty(t, clitest.JSON(t, manifest, "-n", "kube-system").Findings)
	assert.Equal(t, 1, clitest.JSON(t, manifest, "-n", "other").Summary["errors"])
}

func TestAFixNamesNoGuessedNamespace(t *testing.T) {
	manifest := strings.ReplaceAll(filetest.Read(t, "testdata/reported/argo-rollouts-no-rbac/fail.yaml"), ", namespace: ops", "")
	assert.Contains(t, clitest.JSON(t, manifest).Findings[0].Fix, "a Role in its Lease's namespace")
	assert.Contains(t, clitest.JSON(t, manifest, "-n", "default").Findings[0].Fix, "a Role in default")
}
