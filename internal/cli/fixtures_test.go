package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/rules"
)

const rights = "testdata/rights.yaml"

type outcome struct {
	code           int
	stdout, stderr string
}

func lint(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	code := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

type result struct {
	Findings  []rules.Finding
	Workloads []map[string]any
	Summary   map[string]int
}

func lintJSON(t *testing.T, stdin string, args ...string) (r result) {
	t.Helper()
	out := lint(stdin, append([]string{"-o", "json"}, args...)...)
	require.NoError(t, json.Unmarshal([]byte(out.stdout), &r), out.stderr)
	return r
}

func (r result) rules() (names []string) {
	for _, f := range r.Findings {
		names = append(names, f.Rule)
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// files writes name and text pairs into a new folder, and makes it the working one.
func files(t *testing.T, pairs ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(pairs); i += 2 {
		require.NoError(t, os.MkdirAll(filepath.Dir(pairs[i]), 0o700))
		require.NoError(t, os.WriteFile(pairs[i], []byte(pairs[i+1]), 0o600))
	}
}

// A fixture states each finding above its object: "# want SEVERITY RULE: part of the message or fix".
var want = regexp.MustCompile(`^# want (\S+ \S+): (.*)`)

func checkFixture(t *testing.T, path string, args ...string) result {
	t.Helper()
	r := lintJSON(t, "", append(args, path)...)
	found := map[string]string{}
	for _, f := range r.Findings {
		assert.NotEmpty(t, f.Fix)
		if f.Kind == "Chart" {
			f.Line = 2
		}
		found[fmt.Sprintf("%s:%d: %s %s", path, f.Line, f.Severity, f.Rule)] += f.Message + "\n" + f.Fix
	}
	var wanted []string
	lines := strings.Split(read(t, path), "\n")
	for i, line := range lines {
		if match := want.FindStringSubmatch(line); match != nil {
			for strings.HasPrefix(lines[i], "#") {
				i++
			}
			key := fmt.Sprintf("%s:%d: %s", path, i+1, match[1])
			assert.Contains(t, found[key], match[2], key)
			wanted = append(wanted, key)
		}
	}
	for _, key := range wanted {
		delete(found, key)
	}
	assert.Empty(t, found, "findings that the fixture does not want")
	return r
}

func TestEveryRuleHasAFailureAndANearMiss(t *testing.T) {
	for _, rule := range rules.All {
		t.Run(rule.Name, func(t *testing.T) {
			args := map[string][]string{"values": {"-f"}, "lease-rbac": {}}[rule.Name]
			if args == nil {
				args = []string{rights}
			}
			folder := filepath.Join("testdata/rules", rule.Name)
			assert.Contains(t, checkFixture(t, filepath.Join(folder, "fail.yaml"), args...).rules(), rule.Name)
			nearMiss := checkFixture(t, filepath.Join(folder, "pass.yaml"), args...)
			assert.Empty(t, nearMiss.Findings)
			assert.NotEmpty(t, nearMiss.Workloads)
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

func TestAGuessedNamespaceProvesNothing(t *testing.T) {
	// Applied with -n kube-system this is right, and with any other namespace it is not.
	manifest := strings.NewReplacer(", namespace: cert-manager", "", ", namespace: kube-system", "").Replace(read(t, "testdata/safe/cert-manager.yaml"))
	assert.Contains(t, lint(manifest).stdout, "warning: Deployment/cert-manager: cannot tell")
	assert.Equal(t, 0, lint(manifest, "--strict", "-n", "kube-system").code)
	assert.Equal(t, 1, lint(manifest, "-n", "other").code)
}
