package bench

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/e2e/rig"
)

const page = "docs/failover.md"

var (
	resultsBlock = regexp.MustCompile(`(?s)<!-- make bench -->\n.*?<!-- end -->\n`)
	summaryBlock = regexp.MustCompile(`(?s)<!-- make bench: summary -->\n.*?<!-- end -->\n`)
	resultsRow   = regexp.MustCompile("(?m)^\\| (?:.*\\(`(.+)`\\))? \\| (\\w+) \\| (\\d.*) \\|$")
)

type row struct{ event, variant string }

// results holds each row's cells, from "Runs" on.
type results map[row][]string

// medianLost is the row's median loss at the Ready endpoints.
func (r results) medianLost(at row) string {
	median, _, _ := strings.Cut(r[at][1], " ")
	return median
}

// published reads the table in the docs, which is the only record of earlier runs.
func published(t *testing.T) results {
	block := resultsBlock.FindString(rig.Read(t, page))
	require.NotEmpty(t, block, "%s has lost its markers", page)
	found, event := results{}, ""
	for _, match := range resultsRow.FindAllStringSubmatch(block, -1) {
		if match[1] != "" {
			event = match[1]
		}
		found[row{event, match[2]}] = strings.Split(match[3], " | ")
	}
	return found
}

// TestReport replaces the measured rows in the docs, and redraws what is made from them.
func TestReport(t *testing.T) {
	all := published(t)
	for _, e := range measured {
		for _, v := range e.variants {
			all[row{e.name, v.name}] = cells(saved(t, e, v))
		}
	}
	t.Log("Seconds, as median / worst:\n" + table(all, measured))
	text := resultsBlock.ReplaceAllLiteralString(rig.Read(t, page), "<!-- make bench -->\n"+table(all, events)+"<!-- end -->\n")
	text = summaryBlock.ReplaceAllLiteralString(text, "<!-- make bench: summary -->\n"+summary(all)+"<!-- end -->\n")
	require.NoError(t, os.WriteFile(rig.Path(page), []byte(text), 0o644))
	require.NoError(t, os.WriteFile(rig.Path("docs/failover.svg"), []byte(picture(t, all)), 0o644))
}

func cells(r runs) []string {
	seconds := func(f figure) string {
		if r.worst(f) == 0 {
			return "0"
		}
		return fmt.Sprintf("%.1f / %.1f", r.median(f), r.worst(f))
	}
	held := seconds(lostHeld)
	if slices.ContainsFunc(r, func(s sample) bool { return s.HeldStuck }) {
		held = "stuck"
	}
	return []string{fmt.Sprint(len(r)), seconds(lost), seconds(lostByIP), held, seconds(twoReady), seconds(newLeader), seconds(recovered)}
}

func table(all results, events []event) string {
	var b strings.Builder
	b.WriteString("| Event | Set-up | Runs | Lost, endpoints | Lost, ClusterIP | Lost, held | Two Ready | New leader after | Last failure after |\n")
	b.WriteString("|---|---|--:|--:|--:|--:|--:|--:|--:|\n")
	for _, e := range events {
		title := fmt.Sprintf("%s (`%s`)", e.title, e.name)
		for _, v := range e.variants {
			if cells := all[row{e.name, v.name}]; cells != nil {
				fmt.Fprintf(&b, "| %s | %s | %s |\n", title, v.name, strings.Join(cells, " | "))
				title = ""
			}
		}
	}
	return b.String()
}

// headlines are the events of the summary and the picture.
func headlines() []event {
	names := []string{"image-upgrade", "broken-image", "delete", "kill", "hang", "silent-node", "freeze-110"}
	return slices.DeleteFunc(slices.Clone(events), func(e event) bool { return !slices.Contains(names, e.name) })
}

func summary(all results) string {
	var b strings.Builder
	b.WriteString("| Event | Standard | Elector | Baseline |\n|---|--:|--:|--:|\n")
	for _, e := range headlines() {
		fmt.Fprintf(&b, "| %s |", e.title)
		for _, v := range usual {
			fmt.Fprintf(&b, " %s |", all.medianLost(row{e.name, v.name}))
		}
		b.WriteString("\n")
	}
	return b.String()
}
