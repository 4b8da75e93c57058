package input

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// checkSchema adds a refusal for each value that the chart's schema rejects.
func (r release) checkSchema(part chartPart, set *Set) error {
	if len(part.Schema) == 0 {
		return nil
	}
	const location = "file:///values.schema.json"
	file := part.ChartFullPath() + "/values.schema.json"
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // it knows no scheme, so it loads nothing
	text, unreadable := jsonschema.UnmarshalJSON(bytes.NewReader(part.Schema))
	_ = compiler.AddResource(location, text) // it fails only on a repeated location
	schema, err := compiler.Compile(location)
	if outside, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		set.skip(Ref{File: r.file(file), Line: 1}, OutOfReach, "this schema refers to "+outside.URL+", and nothing is fetched", "use helm lint")
		return nil
	} else if err != nil {
		return fmt.Errorf("%s is not a valid schema: %w", file, cmp.Or(unreadable, err))
	}
	invalid, _ := errors.AsType[*jsonschema.ValidationError](schema.Validate(part.values))
	for _, cause := range rootCauses(invalid) {
		refusal := r.refusal(part, file, 1)
		refusal.BySchema, refusal.Key = true, cause.InstanceLocation
		refusal.Text = cause.ErrorKind.LocalizedString(message.NewPrinter(language.English))
		unknown, ok := cause.ErrorKind.(*kind.AdditionalProperties)
		if !ok {
			set.Refusals = append(set.Refusals, refusal)
			continue
		}
		for _, name := range unknown.Properties {
			refusal.Unknown, refusal.Key = true, append(slices.Clone(cause.InstanceLocation), name)
			set.Refusals = append(set.Refusals, refusal)
		}
	}
	return nil
}

func rootCauses(invalid *jsonschema.ValidationError) (causes []*jsonschema.ValidationError) {
	if invalid == nil {
		return nil
	} else if len(invalid.Causes) == 0 {
		return append(causes, invalid)
	}
	for _, cause := range invalid.Causes {
		causes = append(causes, rootCauses(cause)...)
	}
	return causes
}
