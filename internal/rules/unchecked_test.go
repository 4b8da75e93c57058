package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/internal/input"
)

func TestOnlyALikelyManifestThatWasNotCheckedIsAFinding(t *testing.T) {
	all := []input.Unchecked{{Loss: input.OutOfReach}, {Loss: input.OtherFile}, {Loss: input.Manifest}, {Loss: input.Broken}}
	findings, named := Unchecked(all)
	assert.Equal(t, all[:2], named)
	require.Len(t, findings, 2)
	assert.Equal(t, []Severity{Warning, Error}, []Severity{findings[0].Severity, findings[1].Severity})
}
