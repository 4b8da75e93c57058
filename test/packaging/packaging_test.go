//go:build packaging

// Package packaging uses what the project ships as a user would, from outside the checkout.
// Start it with make test-packaging.
package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

const activeActive = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: epp}, spec: {replicas: 3,
  template: {spec: {containers: [{name: epp, image: llm-d-router-endpoint-picker}]}}}}`

// user has an empty folder, and a git repository of the working tree in $REPO.
type user struct {
	t   *testing.T
	dir string
	env []string
}

func newUser(t *testing.T, tools ...string) user {
	for _, tool := range append(tools, "git") {
		_, err := exec.LookPath(tool)
		require.NoError(t, err, "%q is missing: install it, or run 'make tools'", tool)
	}
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	home := t.TempDir()
	u := user{t, t.TempDir(), append(os.Environ(), "ROOT="+root, "REPO="+home+"/epp-ha",
		"HELM_DATA_HOME="+home, "HELM_CACHE_HOME="+home+"/cache", "HELM_PLUGINS="+home+"/plugins", "KUBECONFIG="+home+"/none",
		"PRE_COMMIT_HOME="+home+"/pre-commit", "RUNNER_TEMP="+home)}
	u.ok(`git init -q "$REPO" && cd "$REPO" && git --work-tree="$ROOT" add -A &&
		git -c user.name=test -c user.email=test@example.com commit -qm test && git reset -q --hard`)
	require.NoError(t, os.WriteFile(filepath.Join(u.dir, "$(three) pods.yaml"), []byte(activeActive), 0o600))
	return u
}

func (u user) try(script string, env ...string) (string, int) {
	cmd := exec.Command("bash", "-e", "-o", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = u.dir, append(env, u.env...)
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

func (u user) ok(script string, env ...string) string {
	u.t.Helper()
	out, code := u.try(script, env...)
	require.Zero(u.t, code, "%s\n%s", script, out)
	return out
}

func (u user) rejects(script string, env ...string) string {
	u.t.Helper()
	out, code := u.try(script, env...)
	assert.NotZero(u.t, code, out)
	assert.Regexp(u.t, `\[active-active\]|leaselint active-active::`, out)
	return out
}

func TestDist(t *testing.T) {
	u := newUser(t, "make", "shasum")
	u.ok(`make -C "$ROOT" dist DIST="$PWD/dist" PLATFORMS=` + runtime.GOOS + "/" + runtime.GOARCH)
	assert.Equal(t, 2, strings.Count(u.ok(`cd dist && shasum -a 256 -c checksums.txt`), ": OK\n"))
	version := strings.Fields(u.ok(`dist/leaselint-* version`))[1]
	assert.Contains(t, u.ok(`go version -m dist/leaselint-`+version+`-*`), "CGO_ENABLED=0")
	assert.Contains(t, u.ok(`cat "$REPO/plugin.yaml"`), "\nversion: "+version+"\n")
	u.ok(`PATH= dist/leaselint-* --strict --set replicas=3 dist/epp-ha-` + version + `.tgz`)
}

func TestHelmPlugin(t *testing.T) {
	for name, c := range map[string]struct{ helm, flags string }{"v3": {"helm", ""}, "v4": {os.Getenv("HELM4"), "--verify=false"}} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, c.helm)
			u.env = append(u.env, "HELM="+c.helm)
			require.Regexp(t, "^"+name, u.ok(`"$HELM" version --short`))
			u.ok(`"$HELM" plugin install "file://$REPO" ` + c.flags + ` && "$HELM" package "$REPO/charts/epp-ha"`)

			assert.Contains(t, u.ok(`"$HELM" leaselint --strict --set replicas=3 -n ml -o json epp-ha-*.tgz`), `"namespace": "ml"`)
			u.ok(`"$HELM" template pool epp-ha-*.tgz --set replicas=3 | "$HELM" leaselint --strict`)
			u.rejects(`"$HELM" leaselint --set replicas=3,flags.ha-enable-leader-election=false epp-ha-*.tgz`)
			u.rejects(`"$HELM" leaselint ./*.yaml`)
		})
	}
}

func TestPreCommitHook(t *testing.T) {
	u := newUser(t, "pre-commit")
	// pre-commit gives Go a path of its own, so it would fetch every module again.
	const hook = `GOMODCACHE=$(go env GOMODCACHE) pre-commit run --all-files`
	u.ok(`git init -q && echo "repos: [{repo: $REPO, rev: $(git -C "$REPO" rev-parse HEAD), hooks: [{id: leaselint}]}]" >.pre-commit-config.yaml
		git add -A`)
	u.rejects(hook)
	u.ok(`helm template pool "$REPO/charts/epp-ha" --set replicas=3 >'$(three) pods.yaml' && git add -A`)
	assert.Contains(t, u.ok(hook), "Passed")
}

func TestActionScript(t *testing.T) {
	u := newUser(t)
	var action struct {
		Runs struct{ Steps []struct{ Run string } }
	}
	require.NoError(t, yaml.Unmarshal([]byte(u.ok(`cat "$REPO/action.yml"`)), &action))
	require.Len(t, action.Runs.Steps, 1, "another action, such as setup-go, could change the caller's PATH")
	// A caller's settings for its own Go must not reach the build.
	script := `GITHUB_ACTION_PATH=$REPO; export GOOS=windows GOFLAGS=-mod=vendor; ` + action.Runs.Steps[0].Run
	for _, args := range []string{`--set podLabels.a\.b=c`, `--set 'podLabels.a\.b=c'`, `--set "podAnnotations.a\.b=c d"`} {
		assert.Contains(t, u.ok(script, "ARGS="+args), "0 errors")
	}
	_, code := u.try(script, "ARGS=missing.yaml")
	assert.Equal(t, 2, code)
	assert.Contains(t, u.ok(script, "ARGS=--strict\n--set replicas=3"), "0 errors")
	assert.Contains(t, u.rejects(script, `ARGS="$(three) pods.yaml"`), "::error file=$(three) pods.yaml,line=1,")
}

func TestLeasetestFromAnotherModule(t *testing.T) {
	u := newUser(t, "helm")
	u.ok(`cp "$REPO/test/packaging/testdata/chart_test.go" . && go mod init example.com/pool
		go mod edit -require github.com/epp-ha/epp-ha@v0.0.0 -replace github.com/epp-ha/epp-ha="$REPO"
		go get google.golang.org/genproto@v0.0.0-20261110000943-09e21b237f2c && go mod tidy`)
	u.ok(`go test .`)
	u.rejects(`go test .`, "ELECTION=off")
}
