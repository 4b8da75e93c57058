package input

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	kjson "k8s.io/apimachinery/pkg/util/json"
	kyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// document is one YAML document or JSON value of a file.
type document struct {
	Ref   // at its first line of content
	text  string
	above int          // the lines of the file before text
	tree  *yamlv3.Node // only for positions, and parsed only when one is needed
	err   error        // set if the file could not be split here
}

var (
	preamble   = regexp.MustCompile(`^(?:(?:---)?[ \t]*(?:#.*)?\n)*`)
	helmSource = regexp.MustCompile(`(?m)^# Source: (.*)`)
)

func newDocument(file, text string, above int) document {
	comments := preamble.FindString(text)
	d := document{Ref: Ref{File: file, Line: above + 1 + strings.Count(comments, "\n")}, text: text, above: above}
	if match := helmSource.FindStringSubmatch(comments); match != nil {
		d.Template = match[1]
	}
	return d
}

var errCarriageReturns = errors.New("kubectl would read only the first document")

// split cuts a file into documents with kubectl's reader.
func split(file, text string) (documents []document) {
	if strings.Contains(text, "\r---") {
		return []document{{Ref: Ref{File: file, Line: 1}, text: text, err: errCarriageReturns}}
	}
	reader := kyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text)))
	for above := 0; ; {
		part, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents
		} else if err != nil {
			return append(documents, document{Ref: Ref{File: file, Line: above + 1}, text: text, err: err})
		}
		d := newDocument(file, string(part), above)
		documents = append(documents, d.jsonValues()...)
		above += strings.Count(d.text, "\n") + 1 // the reader drops the separator's line
	}
}

// jsonValues cuts between JSON objects, as jq prints them. As in kubectl, whatever follows them is YAML.
func (d document) jsonValues() (values []document) {
	for strings.HasPrefix(strings.TrimSpace(d.text), "{") {
		decoder := json.NewDecoder(strings.NewReader(d.text))
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
		value, rest := d.text[:decoder.InputOffset()], d.text[decoder.InputOffset():]
		values = append(values, newDocument(d.File, value, d.above))
		d = newDocument(d.File, rest, d.above+strings.Count(value, "\n"))
	}
	return append(values, d)
}

func (d document) toJSON() ([]byte, error) {
	if d.err != nil {
		return nil, d.err
	}
	// kubectl decodes JSON and encodes it again, so 3.0 becomes 3 and the last of two keys wins.
	var value any
	if kjson.Unmarshal([]byte(d.text), &value) == nil {
		return json.Marshal(value)
	}
	return yaml.YAMLToJSON([]byte(d.text))
}
