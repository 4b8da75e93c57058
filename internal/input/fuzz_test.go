package input

import (
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// Whatever the bytes, each document starts on its stated line and becomes valid JSON, or is refused.
func FuzzDocuments(f *testing.F) {
	for _, seed := range []string{
		"a: 1\n---\n# c\n--- [b]\n...\n", "%YAML 1.1\n---\na: &a {b: yes, c: .inf}\nd: {<<: [*a, *a]}", "{\"a\":\"\\/\"}\n [1]",
		"\xff\xfea\x00:\x00", "a: &a [*a]", "? [a]\n: |\n  ---\n", "caf\xe9: 0o7\r\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := normalize("f", data)
		if err != nil {
			return
		}
		require.True(t, utf8.ValidString(text))
		lines := strings.Split(text, "\n")
		for _, d := range split("f", text) {
			if first, _, _ := strings.Cut(d.text, "\n"); !strings.Contains(text, `\`) {
				require.Contains(t, lines[d.Line-1], first)
			}
			_ = d.each(new(atomic.Int64), func(root *yaml.Node) error {
				require.True(t, json.Valid(toJSON(root)))
				return nil
			})
		}
	})
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	_, err := ReadText(Stdin, endless{})
	require.EqualError(t, err, "stdin: larger than 256 MiB; split it")
}
