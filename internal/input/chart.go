package input

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"

	"github.com/epp-ha/epp-ha/charts"
)

// Refusal is a chart's refusal of its values.
type Refusal struct {
	Ref
	Message, Fix string
	// ActiveActive is set when the epp-ha chart refuses a way round its election.
	ActiveActive bool
}

// BuiltIn loads the embedded epp-ha chart.
func BuiltIn() (*chart.Chart, error) {
	var files []*loader.BufferedFile
	err := fs.WalkDir(charts.FS, charts.Name, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := charts.FS.ReadFile(name)
		files = append(files, &loader.BufferedFile{Name: strings.TrimPrefix(name, charts.Name+"/"), Data: data})
		return err
	})
	if err != nil {
		return nil, err
	}
	return loader.LoadFiles(files)
}

func (r *reader) builtIn() (Set, error) {
	c, err := BuiltIn()
	if err != nil {
		return Set{}, err
	}
	return r.render(c, charts.Name)
}

func (r *reader) chartAt(root string) (Set, error) {
	c, err := loader.Load(root)
	if err != nil {
		return Set{}, fmt.Errorf("%s: cannot load this chart: %w", root, err)
	}
	for _, wanted := range c.Metadata.Dependencies {
		if !slices.ContainsFunc(c.Dependencies(), func(sub *chart.Chart) bool { return sub.Name() == wanted.Name }) {
			return Set{}, fmt.Errorf("%s: the dependency %s is not in charts/; run \"helm dependency build\"", root, wanted.Name)
		}
	}
	r.charts++
	return r.render(c, filepath.ToSlash(root))
}

// What the engine reports for a template's own fail or required.
var failure = regexp.MustCompile(`(?s)^execution error at \((.*?):(\d+)(?::\d+)?\): (.*)`)

func (r *reader) render(c *chart.Chart, root string) (Set, error) {
	// Helm names a template after its chart; users know it by its path.
	fileOf := func(template string) string { return path.Join(root, strings.TrimPrefix(template, c.Name()+"/")) }
	release := chartutil.ReleaseOptions{Name: r.Release, Namespace: cmp.Or(r.Namespace, "default"), Revision: 1, IsInstall: true}
	if err := chartutil.ValidateReleaseName(release.Name); err != nil {
		return Set{}, fmt.Errorf("--release %s: %w", release.Name, err)
	}
	capabilities := chartutil.DefaultCapabilities.Copy()
	capabilities.KubeVersion = chartutil.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	if err := chartutil.ProcessDependenciesWithMerge(c, r.values); err != nil {
		return Set{}, fmt.Errorf("%s: %w", root, err)
	}
	// Helm's own schema check would fetch a remote $ref.
	context, err := chartutil.ToRenderValuesWithSchemaValidation(c, r.values, release, capabilities, true)
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", root, err)
	}
	var set Set
	values, _ := context["Values"].(chartutil.Values)
	if err := set.checkSchema(c, values, root); err != nil || len(set.Refusals) > 0 {
		return set, err
	}

	rendered, err := engine.Render(c, context)
	if err != nil {
		match := failure.FindStringSubmatch(err.Error())
		if match == nil {
			return Set{}, fmt.Errorf("%s: cannot render this chart: %w", root, err)
		}
		line, _ := strconv.Atoi(match[2])
		message, fix, _ := strings.Cut(strings.TrimSpace(match[3]), ". Fix: ")
		set.Refusals = append(set.Refusals, Refusal{
			Ref{Kind: "Chart", Name: c.Name(), File: fileOf(match[1]), Line: line},
			message, cmp.Or(fix, "change the values as the chart asks"), strings.Contains(message, "could run the EPP active-active"),
		})
		return set, nil
	}
	sources := templates(c)
	for _, template := range slices.Sorted(maps.Keys(rendered)) {
		if path.Base(template) == "NOTES.txt" {
			continue
		}
		text, err := normalize(fileOf(template)+" as rendered", []byte(rendered[template]))
		if err != nil {
			return Set{}, err
		}
		part, err := parse(splitRendered(fileOf(template)+" as rendered", text))
		if err != nil {
			return Set{}, err
		}
		for i, object := range part.Objects {
			// A line of the output means nothing in the template, so point at the object's kind there.
			before, _, found := strings.Cut(sources[template], "\nkind: "+object.Kind)
			part.Objects[i].File, part.Objects[i].Line = fileOf(template), 1
			if found {
				part.Objects[i].Line = 2 + strings.Count(before, "\n")
			}
		}
		set.add(part)
	}
	return set, nil
}

// splitRendered cuts where Helm does. Unlike YAML it takes "---kind: A", which a template's trimming can leave.
func splitRendered(file, text string) (documents []document) {
	parts, line := releaseutil.SplitManifests(text), 0
	keys := slices.Collect(maps.Keys(parts))
	sort.Sort(releaseutil.BySplitManifestsOrder(keys))
	for _, key := range keys {
		before, after, _ := strings.Cut(text, parts[key])
		line += strings.Count(before, "\n")
		for _, d := range split(file, parts[key]+"\n") {
			d.Line += line
			documents = append(documents, d)
		}
		line, text = line+strings.Count(parts[key], "\n"), after
	}
	return documents
}

func templates(c *chart.Chart) map[string]string {
	sources := map[string]string{}
	for _, template := range c.Templates {
		sources[path.Join(c.ChartFullPath(), template.Name)] = string(template.Data)
	}
	for _, sub := range c.Dependencies() {
		maps.Copy(sources, templates(sub))
	}
	return sources
}
