package input

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var errorLine = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?`)

// likelyCauses are hard to see in an editor, and the parser's message does not name them.
var likelyCauses = []struct {
	mark *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`(?m)^<{7} `), "line %d opens a merge conflict: resolve it"},
	{regexp.MustCompile("(?m)^```"), "line %d is a Markdown fence: remove it"},
	{regexp.MustCompile(`(?m)^ *\t[ \t]*(- |[\w./-]+:)`), "line %d is indented with a tab: use spaces"},
	{regexp.MustCompile(`(?m)^ *(-|[\w./-]+:)?\x{a0}`), "line %d has a no-break space: use a plain one"},
	{regexp.MustCompile(`\{\{`), "if line %d is part of a Helm template, name the chart's folder instead"},
}

// locate turns a line within the document into one within the file.
func (d document) locate(err error) error {
	match := errorLine.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(match[1])
	hint := "fix the YAML there"
	for _, cause := range likelyCauses {
		if at := cause.mark.FindStringIndex(d.text); at != nil {
			hint = fmt.Sprintf(cause.hint, d.Line+strings.Count(d.text[:at[0]], "\n"))
			break
		}
	}
	return fmt.Errorf("%s:%d: %s; %s", d.File, d.Line+max(line, 1)-1, err.Error()[len(match[0]):], hint)
}
