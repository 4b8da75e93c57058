package bench

import (
	"fmt"
	"html"
	"strings"
	"testing"
)

// picture draws a bar for the median loss of each event and variant.
func picture(t *testing.T) string {
	const width, left, longest, row = 760, 190, 440, 13
	most := 0.0
	for _, e := range events {
		for _, v := range e.variants {
			most = max(most, saved(t, e, v).median(lost))
		}
	}
	var b strings.Builder
	y := 40
	for _, e := range events {
		fmt.Fprintf(&b, `<text x="%d" y="%d" text-anchor="end" font-size="13">%s</text>`+"\n",
			left-8, y+len(e.variants)*row/2+4, html.EscapeString(e.title))
		for _, v := range e.variants {
			seconds, colour := saved(t, e, v).median(lost), "#0b6bcb"
			if v.name == baseline.name {
				colour = "#8a8f98"
			}
			length := max(1, seconds/most*longest)
			fmt.Fprintf(&b, `<rect x="%d" y="%d" width="%.1f" height="%d" fill="%s"/>`, left, y, length, row-2, colour)
			fmt.Fprintf(&b, `<text x="%.1f" y="%d">%.1f %s</text>`+"\n", left+length+5, y+row-3, seconds, v.name)
			y += row
		}
		y += 8
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="11">
<rect width="100%%" height="100%%" fill="white"/>
<text x="%d" y="24" font-size="15" font-weight="bold">Seconds of routing lost at the Ready endpoints (median)</text>
%s</svg>
`, width, y+8, left, &b)
}
