package rig

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// Read returns a file of the repository.
func Read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(Path(name))
	require.NoError(t, err)
	return string(text)
}

// Documented returns the page's first shell block that holds the text.
func Documented(t *testing.T, page, text string) string {
	t.Helper()
	for _, match := range shellBlock.FindAllStringSubmatch(Read(t, page), -1) {
		if strings.Contains(match[1], text) {
			return match[1]
		}
	}
	t.Fatalf("%s has no sh block with %q", page, text)
	return ""
}

// Shell runs a script as typed by a user whose current namespace is the release's.
func (r *Release) Shell(script string) string {
	r.T.Helper()
	config := filepath.Join(r.T.TempDir(), "kubeconfig")
	require.NoError(r.T, os.WriteFile(config, []byte(r.Kubectl("config", "view", "--flatten", "--minify")), 0o600))
	Run(r.T, "kubectl", "--kubeconfig", config, "config", "set-context", "--current", "--namespace", r.Namespace)
	return Run(r.T, "env", "KUBECONFIG="+config, "bash", "-e", "-o", "pipefail", "-c", script)
}
