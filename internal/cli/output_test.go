package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/rules"
	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestExitCodes(t *testing.T) {
	const warns = fixtures + "fragile-lease/fail.yaml"
	assert.Equal(t, 0, clitest.Run("", rights, warns).Code)
	assert.Equal(t, 1, clitest.Run("", rights, warns, "--strict").Code)
	assert.Equal(t, 1, clitest.Run(unsafeEPP).Code)
}

func TestWaivers(t *testing.T) {
	const waiver = "annotations: {leaselint/ignore: 'lease-rbac, active-active'}"
	for name, out := range map[string]clitest.Outcome{
		"rule":         clitest.Run(unsafeEPP, "--ignore", "active-active"),
		"object":       clitest.Run(unsafeEPP, "--ignore", "active-active:Deployment/epp"),
		"annotation":   clitest.Run(strings.Replace(unsafeEPP, "name: epp", "name: epp\n  "+waiver, 1)),
		"pod template": clitest.Run(unsafeEPP + "    metadata: {" + waiver + "}\n"),
	} {
		assert.Equal(t, clitest.Outcome{Stdout: "0 errors, 0 warnings, 1 waived; 1 recognised workload in 1 object\n"}, out, name)
	}
	assert.Equal(t, 1, clitest.Run(unsafeEPP, "--ignore", "active-active:Deployment/other").Code)
}

func TestJSONFields(t *testing.T) {
	assert.JSONEq(t, `{"findings": [], "workloads": [], "unchecked": [], "summary": {"errors": 0, "warnings": 0, "waived": 0, "objects": 1, "skipped": 0, "unchecked": 0, "unrecognised": 0}}`,
		clitest.Run(account, "-o", "json").Stdout)
	var out struct{ Findings, Workloads []map[string]any }
	require.NoError(t, json.Unmarshal([]byte(clitest.Run(unsafeEPP, "-o", "json", "-n", "ml").Stdout), &out))
	assert.Subset(t, out.Findings[0], map[string]any{
		"rule": "active-active", "severity": "error", "kind": "Deployment", "namespace": "ml", "name": "epp", "file": "stdin", "line": 1.0,
	})
	assert.Contains(t, out.Findings[0]["message"], "election off")
	assert.Contains(t, out.Findings[0]["fix"], "--ha-enable-leader-election")
	assert.Equal(t, map[string]any{
		"kind": "Deployment", "namespace": "ml", "name": "epp", "container": "", "program": "epp", "replicas": 2.0, "election": false,
		"handoverSeconds": nil, "crashSeconds": nil, "apiOutageSeconds": nil,
	}, out.Workloads[0])
}

func TestSARIF(t *testing.T) {
	filetest.InNewFolder(t, "my app#1.yaml", unsafeEPP)
	for count, args := range [][]string{{"-"}, {"my app#1.yaml"}} {
		var log struct {
			Version string
			Runs    []struct {
				Tool    struct{ Driver struct{ Rules []any } }
				Results []json.RawMessage
			}
		}
		require.NoError(t, json.Unmarshal([]byte(clitest.Run(account, append(args, "-o", "sarif")...).Stdout), &log))
		assert.Equal(t, "2.1.0", log.Version)
		assert.Len(t, log.Runs[0].Tool.Driver.Rules, len(rules.All))
		require.NotNil(t, log.Runs[0].Results)
		require.Len(t, log.Runs[0].Results, count)
		for _, result := range log.Runs[0].Results {
			assert.Contains(t, string(result), `"uri": "my%20app%231.yaml"`)
		}
	}
}

func TestInputTextStaysText(t *testing.T) {
	filetest.InNewFolder(t, "::a,b.yaml", strings.Replace(unsafeEPP, "name: epp", `name: "50%\n::error::x\e[2J##[error]"`, 1))
	github := strings.Split(clitest.Run("", "-o", "github", "::a,b.yaml").Stdout, "\n")
	assert.Len(t, github, 3)
	assert.Contains(t, github[0], `::error file=%3A%3Aa%2Cb.yaml,line=1,title=leaselint active-active::Deployment/50%25\n::error::x\x1b[2J##\[error]: runs`)

	text := clitest.Run("", "::a,b.yaml").Stdout
	assert.NotContains(t, text, "\x1b", "no colour off a terminal either")
	assert.NotContains(t, "\n"+text, "\n::")
}

func TestCommands(t *testing.T) {
	assert.Regexp(t, `^leaselint \d+\.\d+\.\d+`, clitest.Run("", "version").Stdout)
	assert.Len(t, strings.Split(strings.TrimSpace(clitest.Run("", "rules").Stdout), "\n"), len(rules.All))
	assert.Contains(t, clitest.Run("", "--help").Stdout, "--programs file")
}
