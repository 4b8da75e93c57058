package record

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestSummarise(t *testing.T) {
	at := func(second int64) time.Time { return time.Unix(second, 0) }
	lines := []Line{
		{Time: at(1), Kind: Change, Ready: []string{"a"}},
		{Time: at(2), Kind: Endpoints, Error: "before the window"},
		{Time: at(11), Kind: Endpoints},
		{Time: at(12), Kind: Endpoints, Error: "refused"},
		{Time: at(13), Kind: Change, Ready: []string{"a", "b"}},
		{Time: at(14), Kind: Endpoints, Error: "timed out"},
		{Time: at(14), Kind: ClusterIP, Error: "timed out"},
		{Time: at(15), Kind: Change, Ready: []string{"b"}},
		{Time: at(16), Kind: Held},
		{Time: at(17), Kind: Held, Error: "timed out"},
		{Time: at(19), Kind: Change, Ready: []string{"b", "c"}},
		{Time: at(21), Kind: ClusterIP, Error: "after the window"},
	}
	assert.Equal(t,
		Summary{
			Picks: 6, LostEndpoints: 0.2, LostClusterIP: 0.1, LostHeld: 0.1, HeldStuck: true,
			TwoReady: 3, NewLeaders: 2, NewLeader: 3, Recovered: 4, FirstError: "refused",
		},
		Summarise(lines, at(10), at(20)))
}
