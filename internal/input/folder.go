package input

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// folder reads what is deployed from a folder: its outermost kustomizations, and all that they do not use.
func (r *reader) folder(root string) (found Set) {
	paths := r.walk(root)
	builds, kustomized := map[string]*build{}, map[string]bool{}
	used, built := map[string]bool{}, map[string]bool{} // by any build, and by one that succeeded
	// Only for speed: "base" sorts early, and need not be built alone once an overlay has used it.
	for _, path := range slices.Backward(paths) {
		kustomized[filepath.Dir(path)] = kustomized[filepath.Dir(path)] || isKustomization(path)
		if isKustomization(path) && !built[realPath(path)] {
			builds[path] = kustomize(path)
			maps.Copy(used, builds[path].uses)
			if !builds[path].failed {
				maps.Copy(built, builds[path].uses)
			}
		}
	}
	for _, path := range paths {
		var s *source
		switch real := realPath(path); {
		case isChart(path):
			s = r.read(path, false)
		case built[real]:
			continue
		case builds[path] != nil:
			s = r.once(path, func() Set { return builds[path].Set })
		case used[real]:
			s = r.note(syntaxErrors(path)...) // they may be why the build failed
		case kustomized[filepath.Dir(path)]:
			s = r.note(passedOver(path, "the kustomization beside it does not use it"))
		default:
			s = r.read(path, false)
		}
		found.add(s.Set)
	}
	return found
}

// syntaxErrors leaves out the faults of objects, since the file may be a patch.
func syntaxErrors(path string) []Unchecked {
	text, _ := ReadText(path, nil)
	return slices.DeleteFunc(parse(path, text).Unchecked, func(u Unchecked) bool { return !u.IsBroken() || u.Kind != "" })
}

func passedOver(path, reason string) Unchecked {
	return Unchecked{Ref{File: path, Line: 1}, reason, "name it as a PATH", OutOfReach}
}

// note records why a file was not read, and leaves it unseen so that another path can still name it.
func (r *reader) note(why ...Unchecked) *source {
	s := &source{Set: Set{Unchecked: why}}
	r.sources = append(r.sources, s)
	return s
}

// walk lists the charts, kustomizations and YAML or JSON files in a folder.
func (r *reader) walk(root string) (paths []string) {
	root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is entered
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		name = filepath.Clean(name)
		info, broken := os.Stat(name) // through links
		isFile := broken != nil || info.Mode().IsRegular()
		isYAML := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
		isSource := isFile && (isYAML || isKustomization(name)) || !isFile && isChart(name)
		switch {
		case name != filepath.Clean(root) && r.excludes(name):
		case isSource, err != nil: // reading it reports the error
			paths = append(paths, name)
		case entry.IsDir():
			return nil
		case !isFile && info.IsDir():
			r.note(passedOver(name, "a link to a folder, which is not followed"))
		}
		if entry != nil && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return paths
}

func (r *reader) excludes(name string) bool {
	return slices.ContainsFunc(append([]string{".*", "node_modules"}, r.Exclude...), func(glob string) bool {
		return doublestar.MatchUnvalidated(path.Join("**", glob), strings.TrimPrefix(filepath.ToSlash(name), "/"))
	})
}
