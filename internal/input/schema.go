package input

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"helm.sh/helm/v3/pkg/chart"

	"github.com/epp-ha/epp-ha/charts"
)

// offline refuses every reference that leaves the schema's own file.
type offline struct{}

func (offline) Load(string) (any, error) { return nil, errors.ErrUnsupported }

// checkSchema adds a refusal for each value that the schemas of a chart and its dependencies reject.
func (s *Set) checkSchema(c *chart.Chart, values map[string]any, root string) error {
	for _, sub := range c.Dependencies() {
		if own, ok := values[sub.Name()].(map[string]any); ok {
			if err := s.checkSchema(sub, own, path.Join(root, "charts", sub.Name())); err != nil {
				return err
			}
		}
	}
	if len(c.Schema) == 0 {
		return nil
	}
	at := Ref{Kind: "Chart", Name: c.Name(), File: path.Join(root, "values.schema.json"), Line: 1}
	schema, err := compile(c.Schema)
	if outside, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		s.Notes = append(s.Notes, fmt.Sprintf("%s: not applied, because it refers to %s and nothing is fetched", at.File, outside.URL))
		return nil
	} else if err != nil {
		return fmt.Errorf("%s: this is not a valid schema: %w", at.File, err)
	}
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(values)); ok {
		refusals := explain(invalid, c, values)
		slices.SortFunc(refusals, func(a, b Refusal) int { return strings.Compare(a.Message, b.Message) })
		for _, refusal := range refusals {
			refusal.Ref = at
			s.Refusals = append(s.Refusals, refusal)
		}
	}
	return nil
}

func compile(text []byte) (*jsonschema.Schema, error) {
	const location = "file:///values.schema.json"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(offline{})
	if err := compiler.AddResource(location, document); err != nil {
		return nil, err
	}
	return compiler.Compile(location)
}

func explain(invalid *jsonschema.ValidationError, c *chart.Chart, values map[string]any) (refusals []Refusal) {
	for _, cause := range invalid.Causes {
		refusals = append(refusals, explain(cause, c, values)...)
	}
	if len(refusals) > 0 {
		return refusals
	}
	if unknown, ok := invalid.ErrorKind.(*kind.AdditionalProperties); ok && c.Name() == charts.Name {
		for _, name := range unknown.Properties {
			refusals = append(refusals, unknownKey(append(slices.Clone(invalid.InstanceLocation), name), values, c.Values)...)
		}
		return refusals
	}
	key, value := strings.Join(invalid.InstanceLocation, "."), ""
	switch given := Dig(values, invalid.InstanceLocation).(type) {
	case string:
		value = fmt.Sprintf(" is %q", given)
	case bool, float64, int64:
		value = fmt.Sprintf(" is %v", given)
	}
	if key == "" {
		key = "values"
	}
	return []Refusal{{
		Message: fmt.Sprintf("%s%s: %s", key, value, invalid.ErrorKind.LocalizedString(message.NewPrinter(language.English))),
		Fix:     "give a value that the chart's schema allows",
	}}
}

// Dig is the value at a path of keys through nested maps, or nil.
func Dig(value any, keys []string) any {
	for _, key := range keys {
		parent, _ := value.(map[string]any)
		value = parent[key]
	}
	return value
}
