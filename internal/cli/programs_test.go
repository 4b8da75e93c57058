package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/clitest"
	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestProgramTables(t *testing.T) {
	filetest.InNewFolder(t, "own.yaml", "programs: [{name: mine, images: [llm-d-router-endpoint-picker], election: {default: true}}]")
	assert.Equal(t, "mine", clitest.JSON(t, unsafeEPP, "--programs", "own.yaml").Workloads[0]["program"])

	const row = "{name: a, images: [a], election: {default: true}, "
	for text, want := range map[string]string{
		"":                              "no program found",
		"{images: [a]}":                 "name is missing",
		"{name: a}":                     "nothing would match it",
		"{name: a, images: [a]}":        "election.default is missing",
		row + "leaseNmae: {}}":          "line 1: field leaseNmae not found",
		row + "leaseName: {like: '('}}": "missing closing )",
		"\n\ta: b\n\t- c":               "line 2 is indented with a tab",
		row + "parser: getopt}":         "use go or pflag",
		row + "versions: new}":          "versions:",
		"{name: a, images: ['a:1'], ignore: true}": "without a tag",
		row + "telltales: [--a]}":                  "leave out its dashes",
		row + "releases: {default: 2}}":            "not a boolean",
		row + "probes: [{passes: x}]}":             "use always, leader or never",
		row + "retryPeriod: {default: 2}}":         "not a duration",
	} {
		filetest.InNewFolder(t, "own.yaml", "programs: ["+text+"]")
		out := clitest.Run(account, "--programs", "own.yaml")
		assert.Equal(t, 2, out.Code, text)
		assert.Contains(t, out.Stderr, want)
	}
}

// The first release read all of these.
func TestEveryWayToWriteATable(t *testing.T) {
	const (
		on    = "election: {default: true}"
		off   = "election: {default: false}"
		row   = "name: mine, images: [llm-d-router-endpoint-picker], "
		json  = `{"programs": [{"name": "mine", "images": ["llm-d\/llm-d-router-endpoint-picker"], "election": {"default": true}}]}`
		bases = "programs:\n- &on {name: a, images: [a], " + on + "}\n- &off {name: b, images: [b], " + off + "}\n"
	)
	for name, text := range map[string]string{
		"a directive":             "%YAML 1.2\n---\nprograms: [{" + row + on + "}]",
		"JSON values":             `{"programs": []}` + "\n" + json,
		"a repeat in a row":       "programs: [{" + row + off + ", " + on + "}]",
		"a repeat in a setting":   "programs: [{" + row + "election: {default: false, default: true}}]",
		"a repeat at the top":     "programs: [{" + row + off + "}]\nprograms: [{" + row + on + "}]",
		"a repeated merge key":    bases + "- {" + row + "<<: *off, <<: [*on, *off]}",
		"a key before a merge":    bases + "- {" + row + on + ", <<: *off}",
		"a repeat with an anchor": "programs: [{" + row + "election: &on {default: true}, election: *on}]",
	} {
		filetest.InNewFolder(t, "own.yaml", text)
		assert.Subset(t, clitest.JSON(t, unsafeEPP, "--programs", "own.yaml").Workloads[0], map[string]any{"program": "mine", "election": true}, name)
	}
	filetest.InNewFolder(t, "own.yaml", "programs:\n- name: a\n  name: b\n  imgaes: [a]")
	assert.Contains(t, clitest.Run(account, "--programs", "own.yaml").Stderr, "line 4: field imgaes not found")
}
