package input

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// source is a file, a chart or a kustomization: objects that are always deployed together.
type source struct {
	Set
	named       bool     // by the user, and not found in a folder
	path        []string // absolute, cut at each separator
	identities  []string // of its objects; two sources that share one cannot be in one cluster
	environment string   // such as "/prod/eu"; a source counts for every environment that starts with its own
}

// cousins is the path down to depth, with a * for that entry's parent. So apps/prod and rbac/prod both give */prod.
func (s *source) cousins(depth int) string {
	return strings.Join(s.path[:max(0, depth-1)], "/") + "/*/" + s.path[depth]
}

// environments groups the objects into the sets that could each be one cluster's.
func environments(sources []*source) (all [][]Object) {
	identify(sources)
	folders := map[string]string{}
	separate(sources, 0, folders)
	for _, s := range sources {
		// Beside apps/dev and apps/prod, scaling/prod is prod's even if it repeats nothing.
		for depth := 1; depth < len(s.path)-1; depth++ {
			if name, ok := folders[s.cousins(depth)]; ok && strings.HasPrefix(name, s.environment+"/") {
				s.environment = name
			}
		}
	}
	members, hasParts := map[string][]Object{}, map[string]bool{}
	for _, s := range sources {
		members[s.environment] = append(members[s.environment], s.Objects...)
		for _, outer := range enclosing(s.environment) {
			hasParts[outer] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if !hasParts[name] {
			var objects []Object
			for _, part := range append(enclosing(name), name) {
				objects = append(objects, members[part]...)
			}
			all = append(all, objects)
		}
	}
	return all
}

// enclosing gives "" and "/prod" for "/prod/eu".
func enclosing(environment string) (outer []string) {
	for i, r := range environment {
		if r == '/' {
			outer = append(outer, environment[:i])
		}
	}
	return outer
}

func identify(sources []*source) {
	anyNamespace := map[string]bool{} // an object that names no namespace may go to any
	for _, s := range sources {
		for _, o := range s.Objects {
			anyNamespace[o.String()] = anyNamespace[o.String()] || o.Namespace == ""
		}
	}
	for _, s := range sources {
		for _, o := range s.Objects {
			if anyNamespace[o.String()] {
				o.Namespace = ""
			}
			// The second is for overlays that give one base object different names.
			s.identities = append(s.identities, o.Namespace+"/"+o.String(), fmt.Sprint(o.File, ":", o.Line))
		}
	}
}

// separate looks at the entries of one folder, which is depth levels down. Each entry that repeats
// an identity of another joins the first environment that it does not clash with, or starts one.
// Environments are named after their first entry, so apps/prod and rbac/prod end up as one.
// folders gets the environment of each such entry, by its cousins.
func separate(sources []*source, depth int, folders map[string]string) {
	entries, identities := map[string][]*source{}, map[string][]string{}
	firstHolder, repeated := map[string]string{}, map[string]bool{}
	for _, s := range sources {
		if depth >= len(s.path) {
			continue
		}
		entry := s.path[depth]
		entries[entry], identities[entry] = append(entries[entry], s), append(identities[entry], s.identities...)
		for _, id := range s.identities {
			firstHolder[id] = cmp.Or(firstHolder[id], entry)
			repeated[id] = repeated[id] || firstHolder[id] != entry
		}
	}
	var names []string
	held := map[string]sets.Set[string]{} // the identities in each environment
	for _, entry := range slices.Sorted(maps.Keys(entries)) {
		if own := slices.DeleteFunc(identities[entry], func(id string) bool { return !repeated[id] }); len(own) > 0 {
			fit := slices.IndexFunc(names, func(name string) bool { return !held[name].HasAny(own...) })
			if fit < 0 {
				fit, names, held[entry] = len(names), append(names, entry), sets.New[string]()
			}
			held[names[fit]].Insert(own...)
			for _, s := range entries[entry] {
				s.environment += "/" + names[fit]
				folders[s.cousins(depth)] = s.environment
			}
		}
		if len(entries[entry]) > 1 {
			separate(entries[entry], depth+1, folders)
		}
	}
}
