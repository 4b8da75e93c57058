package cli_test

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/election"
	"github.com/epp-ha/epp-ha/internal/rules"
	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

var (
	docFile    = regexp.MustCompile("(?s)```yaml\n(# (\\S+\\.yaml)\n.*?)```")
	docCommand = regexp.MustCompile("(?s)(```console\n\\$ (?:leaselint|go run ./cmd/leaselint) ([^\n]*)\n).*?```")
)

// The docs' console blocks run on the YAML blocks that start with a file name. UPDATE=1 rewrites their output.
func TestDocsShowRealOutput(t *testing.T) {
	for _, page := range []string{"../../README.md", "../../docs/rules.md", "../../docs/programs.md", "../../docs/leaselint.md"} {
		t.Run(filepath.Base(page), func(t *testing.T) {
			path, err := filepath.Abs(page)
			require.NoError(t, err)
			text := filetest.Read(t, path)
			var pairs []string
			for _, match := range docFile.FindAllStringSubmatch(text, -1) {
				pairs = append(pairs, match[2], match[1])
			}
			filetest.InNewFolder(t, pairs...)
			require.Regexp(t, docCommand, text)
			fresh := docCommand.ReplaceAllStringFunc(text, func(block string) string {
				match := docCommand.FindStringSubmatch(block)
				out := clitest.Run("", strings.Fields(match[2])...)
				return match[1] + out.Stdout + out.Stderr + "```"
			})
			if os.Getenv("UPDATE") != "" {
				require.NoError(t, os.WriteFile(path, []byte(fresh), 0o644))
			}
			assert.Equal(t, fresh, filetest.Read(t, path), "run make docs")
		})
	}
}

func TestDocsCoverEveryRuleAndField(t *testing.T) {
	text := filetest.Read(t, "../../docs/rules.md")
	for _, rule := range rules.All {
		_, section, _ := strings.Cut(text, "\n## "+rule.Name+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		assert.Contains(t, section, " ["+rule.Name+"]\n", "no sample output for the rule")
	}
	text = filetest.Read(t, "../../docs/programs.md")
	for field := range reflect.TypeFor[election.Program]().Fields() {
		assert.Contains(t, text, "`"+cmp.Or(field.Tag.Get("yaml"), strings.ToLower(field.Name))+"`")
	}
}
