package input

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
)

// document is part of a stream, with the file and line where it starts.
type document struct {
	Ref
	text string
}

// parse reads the documents' objects, a document on each core.
func parse(documents []document) (Set, error) {
	sets, errs := make([]Set, len(documents)), make([]error, len(documents))
	var next, expanded atomic.Int64
	var failed atomic.Bool
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			// Documents are taken in order, so the first error is the same on every run.
			for !failed.Load() {
				i := int(next.Add(1)) - 1
				if i >= len(documents) {
					return
				}
				errs[i] = documents[i].each(&expanded, func(root *yaml.Node) error {
					return sets[i].collect(root, documents[i].Ref, "", "")
				})
				failed.CompareAndSwap(false, errs[i] != nil)
			}
		})
	}
	workers.Wait()
	var all Set
	for _, set := range sets {
		all.add(set)
	}
	return all, cmp.Or(errs...)
}

// split cuts at each "---", which YAML allows nowhere inside a document, and leaves out the
// documents that hold only comments.
func split(file, text string) []document {
	if documents := splitJSON(file, text); documents != nil {
		return documents
	}
	var documents []document
	current := Ref{File: file, Line: 1}
	start, offset, number, filled, directive := 0, 0, 0, false, false
	flush := func() {
		if filled {
			documents = append(documents, document{current, text[start:offset]})
		}
		current, start, filled = Ref{File: file, Line: number}, offset, false
	}
	for line := range strings.Lines(text) {
		number++
		rest, marker := strings.CutPrefix(line, "---")
		if marker = marker && (rest == "" || strings.ContainsAny(rest[:1], " \t\n")); !marker {
			rest = line
		}
		if strings.HasPrefix(line, "%YAML") || marker && !directive {
			flush()
		}
		directive = strings.HasPrefix(line, "%YAML") || directive && !marker
		if source, ok := strings.CutPrefix(line, "# Source: "); ok && !filled {
			current.Template = strings.TrimSpace(source)
		}
		if rest = strings.TrimSpace(rest); rest != "" && rest[0] != '#' {
			filled = true
		}
		offset += len(line)
	}
	flush()
	return documents
}

// The YAML parser refuses JSON's escaped slashes and surrogate pairs.
var jsonEscape = regexp.MustCompile(`\\(u[dD][89abAB][[:xdigit:]]{2}\\u[[:xdigit:]]{4}|[\\/])`)

// splitJSON cuts between JSON values, as jq prints them. It returns nil for anything else.
func splitJSON(file, text string) (documents []document) {
	if first := strings.TrimSpace(text); first == "" || first[0] != '{' && first[0] != '[' {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	for line, start := 1, 0; ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return documents
		} else if err != nil {
			return nil
		}
		end := int(decoder.InputOffset())
		line += strings.Count(text[start:end-len(value)], "\n")
		plain := jsonEscape.ReplaceAllStringFunc(string(value), func(escape string) string {
			var character string
			_ = json.Unmarshal([]byte(`"`+escape+`"`), &character)
			return strings.ReplaceAll(character, `\`, `\\`)
		})
		documents = append(documents, document{Ref{File: file, Line: line}, plain})
		line, start = line+strings.Count(plain, "\n"), end
	}
}

var large sync.Mutex // one large tree at a time keeps memory bounded on any number of cores

// each parses the document and visits its root, unless that is empty.
func (d document) each(expanded *atomic.Int64, visit func(*yaml.Node) error) error {
	count := entries(d.text)
	if count > maxEntries {
		return fmt.Errorf("%s:%d: this document has more than %d lines and entries; split it", d.File, d.Line, maxEntries)
	} else if count > maxEntries/100 {
		large.Lock()
		defer large.Unlock()
	}
	// The parser knows only "%YAML 1.1".
	for decoder := yaml.NewDecoder(strings.NewReader(strings.Replace(d.text, "%YAML 1.2", "%YAML 1.1", 1))); ; {
		var root yaml.Node
		err := decoder.Decode(&root)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = checkLimits(&root, 0, nil, expanded)
		}
		if err != nil {
			return d.locate(err)
		}
		if root.Content[0].Tag != "!!null" {
			if err := visit(root.Content[0]); err != nil {
				return err
			}
		}
	}
}
