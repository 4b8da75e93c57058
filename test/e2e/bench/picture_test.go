package bench

import (
	"fmt"
	"html"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var colours = map[string]string{standard.name: "#0b6bcb", elector.name: "#1a7f37", baseline.name: "#8a8f98"}

// picture draws the summary as bars.
func picture(t *testing.T, all results) string {
	const width, left, longest, height = 760, 190, 440, 15
	seconds, most := map[row]float64{}, 0.0
	for _, e := range headlines() {
		for _, v := range usual {
			at := row{e.name, v.name}
			median, err := strconv.ParseFloat(all.medianLost(at), 64)
			require.NoError(t, err)
			seconds[at], most = median, max(most, median)
		}
	}
	var b strings.Builder
	y := 40
	for _, e := range headlines() {
		fmt.Fprintf(&b, `<text x="%d" y="%d" text-anchor="end" font-size="13">%s</text>`+"\n",
			left-8, y+len(usual)*height/2+4, html.EscapeString(e.title))
		for _, v := range usual {
			median := seconds[row{e.name, v.name}]
			length := max(1, median/most*longest)
			fmt.Fprintf(&b, `<rect x="%d" y="%d" width="%.1f" height="%d" fill="%s"/>`, left, y, length, height-2, colours[v.name])
			fmt.Fprintf(&b, `<text x="%.1f" y="%d">%.1f %s</text>`+"\n", left+length+5, y+height-4, median, v.name)
			y += height
		}
		y += 10
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="11">
<rect width="100%%" height="100%%" fill="white"/>
<text x="%d" y="24" font-size="15" font-weight="bold">Seconds of routing lost at the Ready endpoints (median)</text>
%s</svg>
`, width, y+8, left, &b)
}
