package input

import (
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
)

// find follows keys into the document as far as they exist. It returns the value and the line
// of the last key that it found, and how many it found.
func (d *document) find(keys ...string) (node *yamlv3.Node, line, found int) {
	if d.tree == nil {
		d.tree = parseTree(d.text)
	}
	node, line, above := d.tree, d.Line, d.above
	for _, key := range keys {
		if node.Style == yamlv3.LiteralStyle { // YAML within a string, such as Argo CD's values
			node, above = parseTree(node.Value), above+node.Line
		}
		at, value := child(node, key)
		if at == nil {
			break
		}
		node, line, found = value, above+at.Line, found+1
	}
	return node, line, found
}

func parseTree(text string) *yamlv3.Node {
	var root yamlv3.Node
	if yamlv3.Unmarshal([]byte(text), &root) != nil || len(root.Content) == 0 {
		return &yamlv3.Node{}
	}
	return root.Content[0]
}

// child finds a key of a map, or an index of a list. A list of one is looked into, since
// decoding errors leave indexes out.
func child(node *yamlv3.Node, key string) (at, value *yamlv3.Node) {
	for i, item := range node.Content {
		switch {
		case node.Kind == yamlv3.MappingNode && i%2 == 0 && item.Value == key:
			at, value = item, node.Content[i+1]
		case node.Kind == yamlv3.SequenceNode && key == strconv.Itoa(i):
			return item, item
		case node.Kind == yamlv3.SequenceNode && len(node.Content) == 1:
			return child(item, key)
		}
	}
	return at, value
}

// original is the document that an object was built from. The build may have added a prefix or a suffix to its name.
func original(documents []document, kind, name string, fallback document) document {
	best, longest := fallback, 0
	for i := range documents {
		ownKind, _, _ := documents[i].find("kind")
		ownName, _, _ := documents[i].find("metadata", "name")
		if ownKind.Value == kind && strings.Contains(name, ownName.Value) && len(ownName.Value) > longest {
			best, longest = documents[i], len(ownName.Value)
		}
	}
	return best
}
