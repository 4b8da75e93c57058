package input

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v3/pkg/chart"

	"github.com/epp-ha/epp-ha/charts"
)

// Refusal is a chart's refusal of its values, by its schema or by a template.
type Refusal struct {
	Text     string   // in the schema validator's words, or the template's
	BySchema bool     // or else Key is not known, and Text may start with it
	Key      []string // within the refusing chart's values
	Unknown  bool     // the schema has no such key
	EPPHA    bool     // the refusing chart is epp-ha, by any alias
	Partial  bool     // more values come from outside the input

	Values, Defaults map[string]any
	// Locate says where the user wrote a key, or else where the chart refused it.
	Locate func(key []string) Ref
}

func (r release) refusal(part chartPart, template string, line int) Refusal {
	definesOurs := func(file *chart.File) bool {
		return bytes.Contains(file.Data, []byte(`define "`+charts.Name+`.validate.`))
	}
	locate := func(key []string) Ref {
		key = slices.Concat(part.within, key)
		at, found := r.layers.locate(key)
		// The built-in chart has no file to point at, so there the user's file stays, even if it lacks the key.
		pointsAtUser := at.File != "" && (found || r.root == "")
		if own, ok := r.ownValues(part.Root()).locate(key); ok && !found {
			at = own
		} else if !pointsAtUser {
			at = Ref{File: r.file(template), Line: line}
		}
		if at.Template = cmp.Or(at.Template, template); at.Kind == "" {
			at.Kind, at.Name = "Chart", part.Name()
		}
		return at
	}
	return Refusal{Values: part.values, Defaults: part.Values, EPPHA: slices.ContainsFunc(part.Templates, definesOurs), Locate: locate}
}

// ownValues is the chart's values.yaml, if the user can edit it.
func (r release) ownValues(c *chart.Chart) (own layers) {
	for _, file := range c.Raw {
		if file.Name == "values.yaml" && r.root != "" {
			own = append(own, layer{document: newDocument(path.Join(r.root, file.Name), string(file.Data), 0)})
		}
	}
	return own
}

// What the engine reports for a template's own fail or required.
var failure = regexp.MustCompile(`(?s)^execution error at \((.*?):(\d+)(?::\d+)?\): (.*)`)

// checkFailure adds a template's refusal, and returns any other error of the engine.
func (r release) checkFailure(err error, parts []chartPart, set *Set) error {
	match := failure.FindStringSubmatch(err.Error())
	for _, part := range parts {
		if match != nil && strings.HasPrefix(match[1], part.ChartFullPath()+"/") {
			line, _ := strconv.Atoi(match[2])
			refusal := r.refusal(part, match[1], line)
			refusal.Text = strings.TrimSpace(match[3])
			set.Refusals = append(set.Refusals, refusal)
			return nil
		}
	}
	return fmt.Errorf("cannot render this chart: %w", err)
}
