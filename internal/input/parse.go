package input

import (
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// parse reads a file's objects, a document on each core.
func parse(file, text string) (all Set) {
	documents := split(file, text)
	sets := make([]Set, len(documents))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, d := range documents {
		workers.Go(func() error {
			if data, err := d.toJSON(); err != nil {
				sets[i].Unchecked = []Unchecked{d.unparsable(err)}
			} else {
				sets[i].collect(d, data, header{})
			}
			return nil
		})
	}
	_ = workers.Wait()
	for _, set := range sets {
		all.add(set)
	}
	if len(all.Unchecked) > 0 {
		// One entry names the file; a template would give one for each of its documents.
		worst := slices.MaxFunc(all.Unchecked, func(a, b Unchecked) int { return int(a.Loss - b.Loss) })
		if !looksLikeManifest.MatchString(text) {
			worst.Loss = OtherFile
		}
		all.Unchecked = []Unchecked{worst}
	}
	return all
}

// header is what tells one document from another.
type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name string `json:"name"`
	} `json:"metadata"`
	Items  []json.RawMessage `json:"items"`
	Pulled string            // Helm's banner for an OCI chart
}

// collect adds a document's object, or a list's items. The API's typed lists leave out their items'
// apiVersion and kind, so h brings the list's.
func (s *Set) collect(d document, data []byte, h header) {
	_ = kjson.Unmarshal(data, &h) // other YAML may use these keys for anything
	d.Kind, d.Name = h.Kind, h.Metadata.Name
	group, _, named := strings.Cut(h.APIVersion, "/")
	if !named {
		group = ""
	}
	groupKind, hasType, partOfType := group+"/"+h.Kind, h.APIVersion != "" && h.Kind != "", h.APIVersion+h.Kind != ""
	switch {
	case strings.HasSuffix(h.Kind, "List") && d.Name == "":
		items, _, _ := d.find("items")
		for i, data := range h.Items {
			item := d
			if i < len(items.Content) {
				item.tree, item.Line = items.Content[i], d.above+items.Content[i].Line
			}
			s.collect(item, data, header{APIVersion: h.APIVersion, Kind: strings.TrimSuffix(h.Kind, "List")})
		}
	case !hasType && partOfType && d.Name != "":
		s.skip(d.Ref, Broken, d.Name+" lacks its apiVersion or kind", "add it")
	case !hasType && isListOfObjects(data):
		s.skip(d.Ref, Manifest, "a bare list of objects, which kubectl does not read", "make them the items of a kind: List")
	case !hasType:
		if string(data) != "null" && h.Pulled == "" {
			s.Skipped++
		}
	case kinds[groupKind] != nil:
		s.decode(d, data, reflect.New(kinds[groupKind]).Interface().(metav1.Object))
	case slices.Contains(gitOpsKinds, groupKind):
		object := gitOpsObject{document: d}
		_ = json.Unmarshal(data, &object.fields)
		s.gitOps, s.Count = append(s.gitOps, object), s.Count+1
	default:
		if meant := nearMiss(group, h.Kind); meant != "" {
			s.skip(d.Ref, Manifest, fmt.Sprintf("Kubernetes has no kind %s in %s", h.Kind, h.APIVersion), "write "+meant)
		} else {
			s.Count++
		}
	}
}

func isListOfObjects(data []byte) bool {
	var items []header
	return kjson.Unmarshal(data, &items) == nil && len(items) > 0 && items[0].APIVersion != "" && items[0].Metadata.Name != ""
}
