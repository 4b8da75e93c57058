package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"

	"github.com/epp-ha/epp-ha/charts"
)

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

// release is all that Helm needs to render a chart.
type release struct {
	root            string // the chart's path; empty for the built-in one
	name, namespace string
	kubeVersion     *chartutil.KubeVersion
	layers          layers
	values          map[string]any
	home            Ref // the user's file, if the chart's own are not on disk for findings to point at
}

func (r release) load() (*chart.Chart, error) {
	if r.root == "" {
		return BuiltIn()
	}
	c, err := loader.Load(r.root)
	if err != nil {
		return nil, fmt.Errorf("cannot load this chart: %w", err)
	}
	for _, wanted := range c.Metadata.Dependencies {
		if !slices.ContainsFunc(c.Dependencies(), func(sub *chart.Chart) bool { return sub.Name() == wanted.Name }) {
			return nil, fmt.Errorf(`its dependency %s is not in charts/, where "helm dependency build" puts it`, wanted.Name)
		}
	}
	return c, nil
}

// render returns the chart's objects, or its refusals of the values.
func (r release) render() (set Set, err error) {
	c, err := r.load()
	if err != nil {
		return set, err
	}
	if wanted := c.Metadata.KubeVersion; wanted != "" && !chartutil.IsCompatibleRange(wanted, r.kubeVersion.Version) {
		return set, fmt.Errorf("the chart needs Kubernetes %s, and --kube-version is %s", wanted, r.kubeVersion.Version)
	}
	capabilities := chartutil.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *r.kubeVersion
	options := chartutil.ReleaseOptions{Name: r.name, Namespace: cmp.Or(r.namespace, "default"), Revision: 1, IsInstall: true}
	if err := chartutil.ProcessDependenciesWithMerge(c, r.values); err != nil {
		return set, err
	}
	const skipSchema = true // Helm's own check would fetch a remote $ref
	context, err := chartutil.ToRenderValuesWithSchemaValidation(c, r.values, options, capabilities, skipSchema)
	if err != nil {
		return set, err
	}
	values, _ := context["Values"].(chartutil.Values)
	parts := chartParts(c, values, nil)
	for _, part := range parts {
		err = errors.Join(err, r.checkSchema(part, &set))
	}
	if err != nil || len(set.Refusals) > 0 {
		return set, err
	}
	rendered, err := engine.Render(c, context)
	if err != nil {
		return set, r.checkFailure(err, parts, &set)
	}
	return set, r.collect(rendered, parts, &set)
}

// chartPart is a chart or one of its dependencies, with the values that it sees.
type chartPart struct {
	*chart.Chart
	values map[string]any
	within []string // the keys that lead to its values
}

// chartParts lists a chart after its dependencies.
func chartParts(c *chart.Chart, values map[string]any, within []string) (parts []chartPart) {
	for _, sub := range c.Dependencies() {
		own, _ := values[sub.Name()].(map[string]any)
		parts = append(parts, chartParts(sub, own, append(slices.Clone(within), sub.Name()))...)
	}
	return append(parts, chartPart{c, values, within})
}

// file is the path of a template, which Helm names after its chart and not its folder.
func (r release) file(template string) string {
	chartName, rest, _ := strings.Cut(template, "/")
	return path.Join(cmp.Or(r.root, chartName), rest)
}

func (r release) collect(rendered map[string]string, parts []chartPart, set *Set) error {
	maps.DeleteFunc(rendered, func(template, _ string) bool { return strings.HasSuffix(template, "NOTES.txt") })
	hooks, manifests, err := releaseutil.SortManifests(rendered, nil, nil)
	if err != nil {
		return err
	}
	for _, hook := range hooks {
		manifests = append(manifests, releaseutil.Manifest{Name: hook.Path, Content: hook.Manifest})
	}
	sources := map[string]string{}
	for _, part := range parts {
		for _, template := range part.Templates {
			sources[path.Join(part.ChartFullPath(), template.Name)] = string(template.Data)
		}
	}
	for _, manifest := range manifests {
		found := parse(manifest.Name, manifest.Content+"\n")
		if len(found.Unchecked) > 0 {
			return fmt.Errorf("%s as rendered: %s", manifest.Name, found.Unchecked[0].About(found.Unchecked[0].Reason))
		}
		for i := range found.Objects {
			at := &found.Objects[i].Ref
			at.File, at.Line = cmp.Or(r.home.File, r.file(manifest.Name)), max(1, r.home.Line)
			at.Template = cmp.Or(r.home.Template, manifest.Name)
			// A line of the output means nothing in the template, so point at the object's kind there.
			if before, _, ok := strings.Cut(sources[manifest.Name], "\nkind: "+at.Kind); ok && r.home.File == "" {
				at.Line = 2 + strings.Count(before, "\n")
			}
		}
		found.gitOps = nil // their lines would mean nothing either
		set.add(found)
	}
	return nil
}
