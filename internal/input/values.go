package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"helm.sh/helm/v3/pkg/cli/values"
	"helm.sh/helm/v3/pkg/getter"
	"sigs.k8s.io/yaml"
)

// layer is one source of a chart's values, such as a file or a field of a HelmRelease.
type layer struct {
	document
	within []string // the keys that lead to the values in the document
	data   []byte
}

// layers are in Helm's order, weakest first.
type layers []layer

// readLayer refuses what Helm 3 refuses, and a file to which Helm 4 would give other values.
func readLayer(path string, stdin io.Reader) (layer, error) {
	data, err := readBytes(path, stdin)
	if err != nil {
		return layer{}, fmt.Errorf("%w; values are read from local files only", err)
	}
	d := newDocument(displayName(path), toText(data), 0)
	if asJSON, err := yaml.YAMLToJSON(data); err != nil {
		return layer{}, d.unparsable(err)
	} else if json.Unmarshal(asJSON, new(map[string]any)) != nil {
		return layer{}, Unchecked{d.Ref, "this is not a map", "write it as key: value lines", Broken}
	}
	decoder := yamlv3.NewDecoder(strings.NewReader(d.text))
	for first := true; ; first = false {
		var next yamlv3.Node
		if err := decoder.Decode(&next); errors.Is(err, io.EOF) {
			return layer{document: d, data: data}, nil
		} else if err != nil {
			return layer{}, d.unparsable(err)
		} else if !first && next.Content[0].Tag != "!!null" {
			return layer{}, fmt.Errorf("%s:%d: a second document, which Helm 3 ignores and Helm 4 applies; make the file one document", d.File, next.Content[0].Line)
		}
	}
}

// Get hands Helm the layer that "values:INDEX" names. It is Helm's only getter, so no URL is fetched.
func (ls layers) Get(url string, _ ...getter.Option) (*bytes.Buffer, error) {
	index, err := strconv.Atoi(strings.TrimPrefix(url, "values:"))
	if err != nil || index < 0 || index >= len(ls) {
		return nil, fmt.Errorf("%s: no such file", url)
	}
	return bytes.NewBuffer(ls[index].data), nil
}

// merge has Helm combine the layers and the --set flags. It adds the flags as a last layer, placed at flagsAt.
func (ls *layers) merge(flags values.Options, flagsAt Ref) (map[string]any, error) {
	all := flags
	all.ValueFiles, flags.ValueFiles, flags.FileValues = nil, nil, nil // a --set-file may be a pipe, to be read once
	for i := range *ls {
		all.ValueFiles = append(all.ValueFiles, fmt.Sprint("values:", i))
	}
	set, err := flags.MergeValues(nil)
	if err != nil {
		return nil, fmt.Errorf("%w; write key=value", err)
	} else if len(set) > 0 {
		oneLine, _ := json.Marshal(set)
		*ls = append(*ls, layer{document: document{Ref: flagsAt, text: string(oneLine), above: flagsAt.Line - 1}})
	}
	fromLayers := func(...getter.Option) (getter.Getter, error) { return ls, nil }
	return all.MergeValues(getter.Providers{{Schemes: []string{"values"}, New: fromLayers}})
}

// locate finds the layer that has the longest start of a path of keys; of equals, the strongest.
// found is false if none has even the first key.
func (ls layers) locate(key []string) (at Ref, found bool) {
	most := 0
	for i := range ls {
		_, line, depth := ls[i].find(slices.Concat(ls[i].within, key)...)
		if depth = max(0, depth-len(ls[i].within)); depth >= most {
			most, at, at.Line = depth, ls[i].Ref, line
		}
	}
	return at, most > 0
}

// Dig is the value at a path of keys through nested maps, or nil.
func Dig(value any, keys []string) any {
	for _, key := range keys {
		parent, _ := value.(map[string]any)
		value = parent[key]
	}
	return value
}
