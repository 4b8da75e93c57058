package input

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/cli/values"
)

// Options say how to read. All but Exclude are Helm's, and apply to every chart among the paths.
type Options struct {
	values.Options
	Namespace, Release string
	KubeVersion        *chartutil.KubeVersion
	Exclude            []string // globs of what to leave out of folders
}

// HasValues says whether any values were given.
func (o Options) HasValues() bool {
	return len(slices.Concat(o.ValueFiles, o.Values, o.StringValues, o.JSONValues, o.FileValues)) > 0
}

type reader struct {
	Options
	release release // for every chart, but for its root
	stdin   io.Reader
	seen    map[string]*source // by absolute path, so that nothing counts twice
	sources []*source
	charts  int
}

// Load reads the paths, or with none the built-in chart. It returns all that it found, and the
// objects again as environments: the sets that could each be deployed to one cluster.
func Load(paths []string, options Options, stdin io.Reader) (all Set, byEnvironment [][]Object, err error) {
	base := release{name: options.Release, namespace: options.Namespace, kubeVersion: options.KubeVersion}
	for _, path := range options.ValueFiles {
		layer, err := readLayer(path, stdin)
		if err != nil {
			return all, nil, err
		}
		base.layers = append(base.layers, layer)
		if len(paths) == 0 {
			base.home = layer.Ref
		}
	}
	if base.values, err = base.layers.merge(options.Options, Ref{File: "--set", Line: 1}); err != nil {
		return all, nil, err
	}
	if len(paths) == 0 {
		all, err = base.render()
		return all, [][]Object{all.Objects}, err
	}

	r := reader{Options: options, release: base, stdin: stdin, seen: map[string]*source{}}
	for _, path := range paths {
		all.Unchecked = append(all.Unchecked, r.named(path)...)
	}
	if options.HasValues() && r.charts == 0 {
		return all, nil, errors.New("values were given but no PATH is a chart, so they would be ignored; name a chart, or drop the PATH for the built-in one")
	}
	r.renderInstalls()
	for _, s := range r.sources {
		for i, u := range s.Unchecked {
			if s.named && u.Loss != OutOfReach {
				s.Unchecked[i].Loss = Broken
			}
		}
		all.add(s.Set)
	}
	// The overlays of one base would each name what it lacks.
	byPlace := func(a, b Unchecked) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.About(a.Reason), b.About(b.Reason)))
	}
	slices.SortStableFunc(all.Unchecked, byPlace)
	all.Unchecked = slices.CompactFunc(all.Unchecked, func(a, b Unchecked) bool { return byPlace(a, b) == 0 })
	return all, environments(r.sources), nil
}
