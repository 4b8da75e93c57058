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
		switch real := realPath(path); {
		case isChart(path):
			found.add(r.read(path, false))
		case built[real]:
		case builds[path] != nil:
			found.add(r.once(path, func() Set { return builds[path].Set }))
		case used[real]:
			// A broken manifest may be why the build failed.
			found.add(r.once(path, func() Set { return syntaxErrors(path) }))
		case kustomized[filepath.Dir(path)]:
			found.add(r.aside(path, "the kustomization beside it does not use it"))
		default:
			found.add(r.read(path, false))
		}
	}
	return found
}

func syntaxErrors(path string) Set {
	text, _ := ReadText(path, nil)
	return Set{Unchecked: slices.DeleteFunc(parse(path, text).Unchecked, func(u Unchecked) bool { return !u.IsBroken() || u.Kind != "" })}
}

func (r *reader) aside(path, reason string) Set {
	// The note has a path of its own, so that the file can still be named.
	return r.once(path+"/aside", func() Set {
		return Set{Unchecked: []Unchecked{{Ref{File: path, Line: 1}, reason, "name it as a PATH", OutOfReach}}}
	})
}

// walk lists the charts, kustomizations and YAML or JSON files in a folder.
func (r *reader) walk(root string) (paths []string) {
	root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is entered
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		name = filepath.Clean(name)
		info, broken := os.Stat(name) // through links
		isFile := broken != nil || info.Mode().IsRegular()
		isYAML := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
		switch {
		case name != filepath.Clean(root) && r.excludes(name):
		case err != nil, isFile && (isYAML || isKustomization(name)), !isFile && isChart(name):
			paths = append(paths, name)
		case entry.IsDir():
			return nil
		case !isFile && info.IsDir():
			r.aside(name, "a link to a folder, which is not followed")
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
