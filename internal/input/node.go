package input

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
)

// Limits, far above real use.
const (
	maxBytes     = 256 << 20 // of one file or stream
	maxEntries   = 2_000_000 // of one document, whose whole tree is in memory at once
	maxDepth     = 200
	maxExpansion = 64 << 20 // bytes that one file's aliases may stand for
)

// entries bounds the size of a document's tree without building it.
func entries(text string) (count int) {
	for _, mark := range []string{"\n", ",", "[", "{", "- ", "? "} {
		count += strings.Count(text, mark)
	}
	return count
}

// checkLimits makes the tree safe to walk. Its errors read like the YAML parser's.
func checkLimits(node *yaml.Node, depth int, alias *yaml.Node, expanded *atomic.Int64) error {
	if depth > maxDepth {
		return fmt.Errorf("line %d: nested more than %d levels deep, or an alias holds itself", node.Line, maxDepth)
	}
	if alias != nil && expanded.Add(int64(len(node.Value)+32)) > maxExpansion {
		return fmt.Errorf("line %d: aliases expand to more than %d MiB", alias.Line, maxExpansion>>20)
	}
	if node.Kind == yaml.AliasNode {
		if alias == nil {
			alias = node
		}
		return checkLimits(node.Alias, depth+1, alias, expanded)
	}
	for _, child := range node.Content {
		if err := checkLimits(child, depth+1, alias, expanded); err != nil {
			return err
		}
	}
	return nil
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// eachPair visits a map's entries with "<<" merged in, weakest first, so that the last one of a name wins.
func eachPair(node *yaml.Node, visit func(string, *yaml.Node)) {
	if node.Kind != yaml.MappingNode {
		return
	}
	for i := 0; i < len(node.Content); i += 2 {
		if node.Content[i].Tag != "!!merge" {
			continue
		}
		merged := resolve(node.Content[i+1])
		eachPair(merged, visit)
		for j := len(merged.Content) - 1; j >= 0 && merged.Kind == yaml.SequenceNode; j-- {
			eachPair(resolve(merged.Content[j]), visit)
		}
	}
	for i := 0; i < len(node.Content); i += 2 {
		if node.Content[i].Tag != "!!merge" {
			visit(resolve(node.Content[i]).Value, node.Content[i+1])
		}
	}
}

// field is a map's value for the key, or an empty node.
func field(node *yaml.Node, key string) *yaml.Node {
	found := &yaml.Node{}
	eachPair(node, func(name string, value *yaml.Node) {
		if name == key {
			found = resolve(value)
		}
	})
	return found
}

// toJSON keeps each value on the line that it had, so that a decoding error's offset gives its line.
func toJSON(node *yaml.Node) []byte {
	w := jsonWriter{line: node.Line}
	w.value(node)
	return w.out
}

type jsonWriter struct {
	out  []byte
	line int
}

func (w *jsonWriter) value(node *yaml.Node) {
	for ; w.line < node.Line; w.line++ {
		w.out = append(w.out, '\n')
	}
	switch node = resolve(node); node.Kind {
	case yaml.SequenceNode:
		w.out = append(w.out, '[')
		for i, item := range node.Content {
			w.comma(i)
			w.value(item)
		}
		w.out = append(w.out, ']')
	case yaml.MappingNode:
		// A JSON decoder would merge the values of a repeated key; kubectl keeps the last.
		var keys []string
		last := map[string]*yaml.Node{}
		eachPair(node, func(key string, value *yaml.Node) {
			if last[key] == nil {
				keys = append(keys, key)
			}
			last[key] = value
		})
		w.out = append(w.out, '{')
		for i, key := range keys {
			w.comma(i)
			w.scalar(key)
			w.out = append(w.out, ':')
			w.value(last[key])
		}
		w.out = append(w.out, '}')
	default:
		w.scalar(scalar(node))
	}
}

func (w *jsonWriter) comma(index int) {
	if index > 0 {
		w.out = append(w.out, ',')
	}
}

func (w *jsonWriter) scalar(value any) {
	text, err := json.Marshal(value)
	if err != nil { // .inf or .nan
		text, _ = json.Marshal(fmt.Sprint(value))
	}
	w.out = append(w.out, text...)
}

// scalar follows YAML 1.1, as Kubernetes does: a bare yes or off is a boolean.
func scalar(node *yaml.Node) (value any) {
	switch node.Tag {
	case "!!null", "!!bool", "!!int", "!!float":
		if node.Decode(&value) == nil {
			return value
		}
	case "!!str":
		var truth bool
		if node.Style == 0 && len(node.Value) <= len("off") && node.Decode(&truth) == nil {
			return truth
		}
	}
	return node.Value
}
