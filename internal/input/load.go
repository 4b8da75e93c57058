package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Options are Helm's, and apply to every chart that is read.
type Options struct {
	ValueFiles, Set, SetString []string
	Namespace, Release         string
}

// HasValues says whether any values were given.
func (o Options) HasValues() bool { return len(o.ValueFiles)+len(o.Set)+len(o.SetString) > 0 }

type reader struct {
	Options
	values map[string]any
	stdin  io.Reader
	seen   map[string]Set // by real path, so that nothing counts twice and links cannot loop
	charts int
	all    Set
}

// Load reads the paths as one set. With no path it renders the built-in chart.
func Load(paths []string, options Options, stdin io.Reader) (Set, error) {
	values, err := options.merge(stdin)
	if err != nil {
		return Set{}, err
	}
	r := reader{Options: options, values: values, stdin: stdin, seen: map[string]Set{}}
	if len(paths) == 0 {
		return r.builtIn()
	}
	for _, path := range paths {
		set, err := r.read(path)
		if err != nil {
			return Set{}, err
		}
		if set.Count == 0 && len(set.Refusals) == 0 {
			hint := "it is empty, or what should have written it failed"
			if set.Skipped > 0 {
				hint = "if it holds Helm values, pass it with -f"
			}
			return Set{}, fmt.Errorf("%s: no Kubernetes object found; %s", displayName(path), hint)
		}
	}
	if options.HasValues() && r.charts == 0 {
		return Set{}, errors.New("values were given but no PATH is a chart, so they would be ignored; name a chart, or drop the PATH for the built-in one")
	}
	return r.all, nil
}

// read adds what a path holds to r.all, and returns the counts for that path.
func (r *reader) read(path string) (Set, error) {
	resolved := path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		resolved, _ = filepath.Abs(target)
	}
	if set, ok := r.seen[resolved]; ok {
		return set, nil
	}
	r.seen[resolved] = Set{}

	var set Set
	var err error
	info, _ := os.Stat(path)
	_, noChartFile := os.Stat(filepath.Join(path, "Chart.yaml"))
	switch {
	case path != Stdin && (noChartFile == nil || strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")):
		set, err = r.chartAt(path)
	case path != Stdin && info != nil && info.IsDir():
		set, err = r.folder(path)
		r.seen[resolved] = set
		return set, err
	default:
		var text string
		if text, err = ReadText(path, r.stdin); err == nil {
			set, err = parse(split(displayName(path), text))
		}
	}
	r.all.add(set)
	set.Objects = nil
	r.seen[resolved] = set
	return set, err
}

func (r *reader) folder(path string) (counts Set, err error) {
	children, err := os.ReadDir(path)
	if err != nil {
		return counts, err
	}
	for _, child := range children {
		name := filepath.Join(path, child.Name())
		extension := strings.ToLower(filepath.Ext(name))
		manifest := slices.Contains([]string{".yaml", ".yml", ".json"}, extension)
		info, err := os.Stat(name)
		switch {
		case strings.HasPrefix(child.Name(), "."), child.Name() == "node_modules":
			continue
		case err != nil && manifest:
			return counts, err
		case err != nil, !info.IsDir() && (!manifest || info.Mode()&fs.ModeType != 0):
			continue
		case extension == ".json" && !info.IsDir() && !mentionsKind(name):
			r.all.Skipped++ // such as tsconfig.json, whose comments would not parse
			continue
		}
		set, err := r.read(name)
		if err != nil {
			return counts, err
		}
		counts.add(set)
	}
	return counts, nil
}

func mentionsKind(path string) bool {
	text, err := ReadText(path, nil)
	return err != nil || strings.Contains(text, `"kind"`) || strings.Contains(text, `"apiVersion"`)
}
