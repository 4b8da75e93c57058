//go:build packaging

package packaging

import (
	"bufio"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// registry starts one on loopback, and returns its address.
func registry(t *testing.T) string {
	server := exec.CommandContext(t.Context(), "crane", "registry", "serve", "--address", "127.0.0.1:0")
	log, err := server.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	lines := bufio.NewScanner(log)
	require.True(t, lines.Scan())
	port := regexp.MustCompile(`port (\d+)`).FindStringSubmatch(lines.Text())
	require.NotNil(t, port, lines.Text())
	go func() {
		for lines.Scan() { // a full pipe would stop the registry
		}
	}()
	return "127.0.0.1:" + port[1]
}

func TestImageIsPushedAndPinnedInTheChart(t *testing.T) {
	u := newUser(t, "make", "crane", "helm")
	out, _ := u.try(`make -C "$ROOT" image`)
	assert.Contains(t, out, "REPOSITORY=")

	repository := registry(t) + "/team/epp-ha-elector"
	image := strings.TrimSpace(u.ok(`make -s --no-print-directory -C "$ROOT" image REPOSITORY=` + repository + ` 2>log`))
	require.Regexp(t, `^`+repository+`@sha256:[0-9a-f]{64}$`, image)
	for _, arch := range []string{"amd64", "arm64"} {
		from := " --platform linux/" + arch + " " + image
		config := u.ok("crane config" + from)
		assert.Contains(t, config, `"Entrypoint":["/elector"]`)
		assert.Contains(t, config, `"User":"65532:65532"`)
		assert.Contains(t, u.ok("mkdir "+arch+" && crane export"+from+" - | tar -xC "+arch+" && go version -m "+arch+"/elector"), "GOARCH="+arch)
	}
	if runtime.GOOS == "linux" {
		assert.Contains(t, u.ok(runtime.GOARCH+"/elector --help"), "-leader-service")
	}

	u.ok(`make -C "$ROOT" dist DIST="$PWD/dist" PLATFORMS=` + runtime.GOOS + "/" + runtime.GOARCH + " ELECTOR=" + image)
	_, digest, _ := strings.Cut(image, "@")
	assert.Regexp(t, `image: "`+repository+`:[\d.]+@`+digest+`"`, u.ok(`helm template pool dist/epp-ha-*.tgz --set elector.enabled=true`))
	assert.NotContains(t, u.ok(`helm template pool dist/epp-ha-*.tgz`), digest)
}
