package input

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// named reads a path that the user gave. Unlike what a folder holds, it has to be checked.
func (r *reader) named(root string) (complaints []Unchecked) {
	var found Set
	if info, err := os.Stat(root); root != Stdin && err == nil && info.IsDir() && !isChart(root) {
		found = r.folder(root)
	} else {
		found = r.read(root, true)
		for i, u := range found.Unchecked { // it shares these with its source
			if u.Loss != OutOfReach {
				found.Unchecked[i].Loss = Broken
			}
		}
	}
	if found.Count > 0 || len(found.Refusals) > 0 || slices.ContainsFunc(found.Unchecked, Unchecked.IsBroken) {
		return nil
	}
	fix := "it is empty, or what should have written it failed"
	if len(found.Unchecked) > 0 {
		fix = "see what was not checked"
	} else if found.Skipped > 0 {
		fix = "if it holds Helm values, pass it with -f"
	}
	return []Unchecked{{Ref{File: displayName(root), Line: 1}, "no Kubernetes object found", fix, Broken}}
}

func isChart(path string) bool {
	_, err := os.Stat(filepath.Join(path, "Chart.yaml"))
	return err == nil || strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")
}

// read reads a chart, a kustomization or a file.
func (r *reader) read(path string, named bool) Set {
	return r.once(path, func() (set Set) {
		if path != Stdin && isChart(path) {
			return r.chart(path, named)
		} else if isKustomization(path) {
			return kustomize(path).Set
		}
		text, err := ReadText(path, r.stdin)
		if err != nil {
			set.skip(Ref{File: displayName(path), Line: 1}, Broken, err.Error(), "check the path")
			return set
		}
		return parse(displayName(path), text)
	})
}

// once keeps what read returns as a source, unless an earlier path has held this one.
func (r *reader) once(path string, read func() Set) Set {
	path, _ = filepath.Abs(path)
	if r.seen[path] == nil {
		r.seen[path] = &source{Set: read(), path: strings.Split(path, string(filepath.Separator))}
		r.sources = append(r.sources, r.seen[path])
	}
	return r.seen[path].Set
}

func (r *reader) chart(root string, named bool) Set {
	r.charts++
	chart := r.release
	chart.root = filepath.ToSlash(root)
	set, err := chart.render()
	// Many charts need values that only their installer has. epp-ha needs none.
	if awaitsValues := !named && !r.HasValues(); awaitsValues && len(set.Refusals) > 0 && !slices.ContainsFunc(set.Refusals, func(r Refusal) bool { return r.EPPHA }) {
		err = fmt.Errorf("it refuses its default values: %s", strings.TrimPrefix(strings.Join(set.Refusals[0].Key, ".")+": "+set.Refusals[0].Text, ": "))
	}
	if err == nil {
		return set
	}
	at := Ref{File: root, Line: 1}
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		at.File = filepath.Join(root, "Chart.yaml")
	}
	return Set{Unchecked: []Unchecked{{at, err.Error(), "give it what helm template would need", Manifest}}}
}
