package bench

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

var resultsBlock = regexp.MustCompile(`(?s)<!-- make bench -->\n.*<!-- end -->\n`)

// TestReport prints the results. After a run of every event it also puts them in the docs.
func TestReport(t *testing.T) {
	results := table(t, chosen(t))
	t.Log("Seconds, as median / worst:\n" + results)
	if os.Getenv("EVENT") != "" {
		return
	}
	page := rig.Path("docs/failover.md")
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	require.True(t, resultsBlock.Match(text), "%s has lost its markers", page)
	text = resultsBlock.ReplaceAllLiteral(text, []byte("<!-- make bench -->\n"+results+"<!-- end -->\n"))
	require.NoError(t, os.WriteFile(page, text, 0o644))
	require.NoError(t, os.WriteFile(rig.Path("docs/failover.svg"), []byte(picture(t)), 0o644))
}

func table(t *testing.T, events []event) string {
	var b strings.Builder
	b.WriteString("| Event | Set-up | Runs | Lost, endpoints | Lost, ClusterIP | Two Ready | New leader after | Last failure after |\n")
	b.WriteString("|---|---|--:|--:|--:|--:|--:|--:|\n")
	for _, e := range events {
		title := fmt.Sprintf("%s (`%s`)", e.title, e.name)
		for _, v := range e.variants {
			r := saved(t, e, v)
			fmt.Fprintf(&b, "| %s | %s | %d |", title, v.name, len(r))
			for _, f := range []figure{lost, lostByIP, twoReady, newLeader, recovered} {
				if r.worst(f) == 0 {
					b.WriteString(" 0 |")
				} else {
					fmt.Fprintf(&b, " %.1f / %.1f |", r.median(f), r.worst(f))
				}
			}
			b.WriteString("\n")
			title = ""
		}
	}
	return b.String()
}
