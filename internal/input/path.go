package input

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// named reads a path that the user gave, and complains if nothing in it could be checked.
func (r *reader) named(root string) (complaints []Unchecked) {
	var found Set
	if info, err := os.Stat(root); root != Stdin && err == nil && info.IsDir() && !isChart(root) {
		found = r.folder(root)
	} else {
		s := r.read(root, true)
		found, s.named = s.Set, true
		if slices.ContainsFunc(found.Unchecked, func(u Unchecked) bool { return u.Loss != OutOfReach }) {
			return nil // that fails the run already
		}
	}
	reason, fix := "no Kubernetes object found", "it is empty, or what should have written it failed"
	switch {
	case found.Count > 0 || len(found.Refusals) > 0:
		return nil
	case len(found.Unchecked) > 0:
		reason, fix = "nothing in it could be checked", "see the reason for each part"
	case found.Skipped > 0:
		fix = "if it holds Helm values, pass it with -f"
	}
	return []Unchecked{{Ref{File: displayName(root), Line: 1}, reason, fix, Broken}}
}

func isChart(path string) bool {
	_, err := os.Stat(filepath.Join(path, "Chart.yaml"))
	return err == nil || strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")
}

// read reads a chart, a kustomization or a file.
func (r *reader) read(path string, named bool) *source {
	return r.once(path, func() (set Set) {
		if path != Stdin && isChart(path) {
			return r.chart(path, named)
		} else if isKustomization(path) {
			return kustomize(path).Set
		}
		text, err := ReadText(path, r.stdin)
		if err != nil {
			set.skip(Ref{File: displayName(path), Line: 1}, Manifest, err.Error(), "check the path")
			return set
		}
		return parse(displayName(path), text)
	})
}

// once keeps what read returns as a source, unless an earlier path has held this one.
func (r *reader) once(path string, read func() Set) *source {
	path, _ = filepath.Abs(path)
	if r.seen[path] == nil {
		r.seen[path] = &source{Set: read(), path: strings.Split(path, string(filepath.Separator))}
		r.sources = append(r.sources, r.seen[path])
	}
	return r.seen[path]
}

func (r *reader) chart(root string, named bool) Set {
	r.charts++
	chart := r.release
	chart.root = filepath.ToSlash(root)
	set, err := chart.render()
	// Many charts need values that only their installer has. epp-ha needs none.
	byEPPHA := slices.ContainsFunc(set.Refusals, func(r Refusal) bool { return r.EPPHA })
	if awaitsValues := !named && !r.HasValues() && !byEPPHA; awaitsValues && len(set.Refusals) > 0 {
		first := set.Refusals[0]
		err = fmt.Errorf("it refuses its default values: %s", strings.TrimSpace(strings.Join(first.Key, ".")+" "+first.Text))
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

func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
