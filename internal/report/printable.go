package report

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable escapes what would start a new line, or steer a terminal or a CI runner, in text from the input.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	escaped := strings.ReplaceAll(b.String(), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(escaped), "::") {
		return `\` + escaped
	}
	return escaped
}
