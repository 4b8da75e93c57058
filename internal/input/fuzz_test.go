package input

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Whatever the bytes, each document starts on its stated line, and each problem has a line and a fix.
func FuzzDocuments(f *testing.F) {
	for _, seed := range []string{
		"a: 1\n---\n# c\n---\n[b]\n...\n", "---\n---\na: &a {b: yes}\nd: {<<: [*a, *a]}", "{\"a\":\"\\/\"}\n\n [1]",
		"\xff\xfea\x00:\x00", "a: &a [*a]", "? [a]\n: |\n  ---\n", "caf\xe9: 0o7\r\n", "kind: List\nitems: [{kind: Pod, apiVersion: v1, spec: 1}]",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text := toText(data)
		lines := strings.Split(text, "\n")
		for _, d := range split("f", text) {
			if first, _, _ := strings.Cut(d.text, "\n"); d.err == nil {
				require.Contains(t, lines[d.above], first)
			}
		}
		for _, u := range parse("f", text).Unchecked {
			require.Positive(t, u.Line)
			require.NotEmpty(t, u.Fix)
		}
	})
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	_, err := ReadText(Stdin, endless{})
	require.EqualError(t, err, "stdin is larger than 256 MiB")
}
