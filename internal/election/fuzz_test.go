package election

import (
	"flag"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"
)

// Wherever a real parser accepts the arguments, ours reads the same values.
func FuzzFlagsAgreeWithTheRealParsers(f *testing.F) {
	for _, seed := range []string{
		"--elect", "--elect=false,--elect", "--elect,false,--name=a", "-elect,-name,a", "--name,a,word,--elect=0", "--,--elect", "-,--elect", "--name=a=b c",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Split(text, ",")
		if strings.Contains(text, Unknown) || strings.Contains(text, "name,-") || strings.Contains(text, "-test.") {
			return // a value in the next word that starts with a dash is taken for a flag; pflag skips -test.*
		}
		std, posix := flag.NewFlagSet("", flag.ContinueOnError), pflag.NewFlagSet("", pflag.ContinueOnError)
		for parser, real := range map[string]interface {
			Bool(string, bool, string) *bool
			String(string, string, string) *string
			Parse([]string) error
			SetOutput(io.Writer)
		}{"go": std, "pflag": posix} {
			elect, name := real.Bool("elect", false, ""), real.String("name", "", "")
			real.SetOutput(io.Discard)
			if real.Parse(words) != nil {
				continue
			}
			flags, _ := commandLine{words: words}.parse(&Program{Parser: parser, Booleans: []string{"elect"}})
			on, _ := strconv.ParseBool(flags["elect"])
			require.Equal(t, []any{*elect, *name}, []any{on, flags["name"]}, parser)
		}
	})
}

// Text with each $ doubled, as the chart writes it, comes back unchanged.
func FuzzExpansion(f *testing.F) {
	for _, seed := range []string{"$(A)", "$$(A)$", "$(", "$($(A))"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		env := environment{sources: []*source{newSource(map[string]string{"A": "a"})}, room: maxExpansion}
		require.Equal(t, text, env.expand(strings.ReplaceAll(text, "$", "$$")))
	})
}
