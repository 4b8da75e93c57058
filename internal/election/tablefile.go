package election

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/epp-ha/epp-ha/internal/input"
)

// decodeTable reads the rows of every document in a file.
func decodeTable(name, text string) (table Table, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(asYAML(text)))
	decoder.KnownFields(true)
	for err == nil {
		var document tableFile
		err = decoder.Decode(&document)
		table = append(table, document.Programs...)
	}
	_, wrongField := errors.AsType[*yaml.TypeError](err)
	switch {
	case errors.Is(err, io.EOF):
		return table, nil
	case !wrongField && strings.HasPrefix(err.Error(), "yaml: "):
		return nil, input.SyntaxError(name, text, err)
	}
	return nil, fmt.Errorf("%s: %s; docs/programs.md lists the fields", name, strings.Join(strings.Fields(err.Error()), " "))
}

var versionDirective = regexp.MustCompile(`(?m)^%YAML.*`)

// asYAML rewrites what a table may hold and the decoder refuses: "%YAML 1.2", and JSON with several values or with \/.
func asYAML(text string) string {
	var documents []string
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var value any
		if decoder.Decode(&value) != nil {
			return versionDirective.ReplaceAllString(text, "")
		}
		document, _ := json.MarshalIndent(value, "", " ")
		documents = append(documents, string(document))
	}
	return strings.Join(documents, "\n---\n")
}

// tableFile is one YAML document of a table. It may repeat a key, which the decoder alone would refuse.
type tableFile struct{ Programs Table }

// UnmarshalYAML has the form that takes a function, since only that one goes on refusing unknown fields.
func (f *tableFile) UnmarshalYAML(decode func(any) error) error {
	_ = decode(&repeatRemover{})
	type table tableFile // without this method
	return decode((*table)(f))
}

// repeatRemover edits the tree that it is decoded from.
type repeatRemover struct{}

// UnmarshalYAML keeps the last value of each key. Repeated merge keys become one, in which the later ones win.
func (r *repeatRemover) UnmarshalYAML(node *yaml.Node) error {
	for _, child := range node.Content {
		_ = r.UnmarshalYAML(child)
	}
	if node.Kind != yaml.MappingNode {
		return nil
	}
	var kept []*yaml.Node
	valueAt := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		switch at, repeated := valueAt[key.Value]; {
		case !repeated:
			kept = append(kept, key, value)
			valueAt[key.Value] = len(kept) - 1
		case key.Tag == "!!merge":
			kept[at] = &yaml.Node{Kind: yaml.SequenceNode, Content: slices.Concat(asList(value), asList(kept[at]))}
		default:
			kept[at] = value
		}
	}
	node.Content = kept
	return nil
}

func asList(node *yaml.Node) []*yaml.Node {
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yaml.Node{node}
}
