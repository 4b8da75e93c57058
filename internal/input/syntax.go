package input

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	// The zero byte is for UTF-16 with no byte-order mark, in which no word would match.
	looksLikeManifest = regexp.MustCompile(`(?m)apiVersion"?\s*:|^kind:|\x00`)
	errorLine         = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?`)
	// A Go template, Jinja or ERB outside quotes and comments, or a variable that stands for whole lines.
	templateSyntax = regexp.MustCompile(`(?m)^[^\n#"']*(\{[{%#]|<%)|^ *\$\{?\w+\}?$`)
	placeholder    = regexp.MustCompile(`\{\{|<%|\$[{(A-Z]`)
	jsonComment    = regexp.MustCompile(`(?m)(^|[\s,{])(//|/\*)`)
)

// hiddenCauses are hard to see in an editor, and the parser's message does not name them.
var hiddenCauses = []struct {
	mark *regexp.Regexp
	fix  string
}{
	{regexp.MustCompile(`(?m)^<{7} `), "line %d opens a merge conflict: resolve it"},
	{regexp.MustCompile("(?m)^```"), "line %d is a Markdown fence: remove it"},
	{regexp.MustCompile(`(?m)^%YAML`), "line %d is a directive, which kubectl does not read: remove it"},
	{regexp.MustCompile(`(?m)^ *\t[ \t]*(- |[\w./-]+:)`), "line %d is indented with a tab: use spaces"},
	{regexp.MustCompile(`(?m)^ *(-|[\w./-]+:)?\x{a0}`), "line %d has a no-break space: use a plain one"},
	{regexp.MustCompile(`[\x00-\x08\x1a\x1b]`), "line %d has a control character: remove it, or save the file as UTF-8"},
	{regexp.MustCompile(`\r[^\n]`), "line %d ends with a lone carriage return: save the file with LF line ends"},
	{regexp.MustCompile(`\x{feff}`), "line %d has a byte-order mark, as joining files leaves: remove it"},
	{regexp.MustCompile(`\x{fffd}`), "line %d is not UTF-8: save the file as UTF-8"},
}

// SyntaxError adds the file and the likely cause to the YAML parser's error.
func SyntaxError(file, text string, err error) error {
	return newDocument(file, text, 0).unparsable(err)
}

// unparsable is for the YAML parser's errors, which count lines from the document's start.
func (d document) unparsable(err error) Unchecked {
	match, lines := errorLine.FindStringSubmatch(err.Error()), strings.Split(d.text, "\n")
	line, _ := strconv.Atoi(match[1])
	if line > 0 {
		d.Line = d.above + line
	}
	reason := fmt.Sprintf("%.300s", err.Error()[len(match[0]):])
	around := strings.Join(lines[min(max(0, line-1), len(lines)):min(line+1, len(lines))], "") // the parser can be a line early
	isTemplate := templateSyntax.MatchString(d.text) || placeholder.MatchString(around)
	if isTemplate && !errors.Is(err, errCarriageReturns) { // such a file is one line, so any $(NAME) in it is "around"
		return d.unfilled(reason)
	}
	for _, cause := range hiddenCauses {
		if at := cause.mark.FindStringIndex(d.text); at != nil {
			return Unchecked{d.Ref, reason, fmt.Sprintf(cause.fix, d.above+1+strings.Count(d.text[:at[0]], "\n")), Broken}
		}
	}
	if isJSON := strings.HasSuffix(d.File, ".json") || strings.HasPrefix(d.text, "{"); isJSON && jsonComment.MatchString(d.text) {
		return Unchecked{d.Ref, "JSON with comments", "remove them, if it is a manifest", Manifest}
	}
	return Unchecked{d.Ref, reason, "fix the YAML there", Broken}
}

// unfilled is for a document that another tool has yet to complete.
func (d document) unfilled(reason string) Unchecked {
	return Unchecked{d.Ref, "it has placeholders (" + reason + ")", "fill them in and pipe the result; for a Helm template, name the chart's folder", Manifest}
}
