package input

import (
	"encoding/json"
	"fmt"
	"io"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
	"helm.sh/helm/v3/pkg/strvals"
)

// merge combines the values in Helm's order: files, --set, --set-string.
func (o Options) merge(stdin io.Reader) (map[string]any, error) {
	values := map[string]any{}
	for _, path := range o.ValueFiles {
		text, err := ReadText(path, stdin)
		if err != nil {
			return nil, err
		}
		layers, err := Maps(displayName(path), text)
		if err != nil {
			return nil, err
		}
		for _, layer := range layers {
			overlay(values, layer)
		}
	}
	for _, text := range o.Set {
		if err := strvals.ParseInto(text, values); err != nil {
			return nil, fmt.Errorf("--set %s: %w; write key=value", text, err)
		}
	}
	for _, text := range o.SetString {
		if err := strvals.ParseIntoString(text, values); err != nil {
			return nil, fmt.Errorf("--set-string %s: %w; write key=value", text, err)
		}
	}
	return values, nil
}

// Maps parses settings, one map for each YAML document, within the same limits as manifests.
func Maps(name, text string) (maps []map[string]any, err error) {
	var expanded atomic.Int64
	for _, d := range split(name, text) {
		if err := d.each(&expanded, func(root *yaml.Node) error {
			var layer map[string]any
			if json.Unmarshal(toJSON(root), &layer) != nil {
				return fmt.Errorf("%s:%d: this is not a map; write it as key: value lines", name, d.Line+root.Line-1)
			}
			maps = append(maps, layer)
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return maps, nil
}

// overlay keeps nulls, which Helm needs in order to remove a chart's default.
func overlay(base, layer map[string]any) {
	for key, value := range layer {
		lower, lowerIsMap := base[key].(map[string]any)
		if upper, ok := value.(map[string]any); ok && lowerIsMap {
			overlay(lower, upper)
		} else {
			base[key] = value
		}
	}
}
