package input

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/cli/values"

	"github.com/epp-ha/epp-ha/charts"
)

var gitOpsKinds = []string{"helm.toolkit.fluxcd.io/HelmRelease", "source.toolkit.fluxcd.io/OCIRepository", "argoproj.io/Application"}

// gitOpsObject is an object of Flux or Argo CD that may install a chart.
type gitOpsObject struct {
	document
	fields map[string]any
}

// get takes a dotted path.
func get[T any](fields any, dotted string) T {
	value, _ := Dig(fields, strings.Split(dotted, ".")).(T)
	return value
}

// install is a chart that a HelmRelease or an Application asks for.
type install struct {
	release
	chart   string // its name, path or URL
	flags   values.Options
	flagsAt Ref
	partial bool // it takes more values from files or objects
}

// installs takes the URLs of the input's OCIRepositories by name.
func (o gitOpsObject) installs(repositories map[string]string) (installs []install) {
	text := func(dotted string) string { return get[string](o.fields, dotted) }
	o.Namespace = text("metadata.namespace")
	if o.Kind == "HelmRelease" {
		ref, target := text("spec.chartRef.name"), text("spec.targetNamespace")
		in := install{chart: cmp.Or(text("spec.chart.spec.chart"), repositories[ref], ref), partial: len(get[[]any](o.fields, "spec.valuesFrom")) > 0}
		in.name = cmp.Or(text("spec.releaseName"), strings.TrimPrefix(target+"-"+o.Name, "-"))
		in.namespace, in.home = cmp.Or(target, o.Namespace), o.Ref
		data, _ := json.Marshal(get[any](o.fields, "spec.values"))
		in.layers = layers{{o.document, []string{"spec", "values"}, data}}
		return []install{in}
	}
	sources := get[[]any](o.fields, "spec.sources")
	for i, source := range sources {
		installs = append(installs, o.argoInstall(source, "spec", "sources", fmt.Sprint(i)))
	}
	if len(sources) == 0 {
		installs = append(installs, o.argoInstall(get[any](o.fields, "spec.source"), "spec", "source"))
	}
	return installs
}

var bareComma = regexp.MustCompile(`\\?,`)

// argoInstall follows Argo CD: valuesObject replaces values, and parameters override either.
func (o gitOpsObject) argoInstall(source any, within ...string) install {
	in := install{chart: get[string](source, "chart"), partial: len(get[[]any](source, "helm.valueFiles")) > 0, flagsAt: o.Ref}
	if url := get[string](source, "repoURL"); in.chart == "" && strings.HasPrefix(url, "oci://") {
		in.chart = url
	} else if folder := get[string](source, "path"); path.Base(folder) == charts.Name {
		in.chart = folder
	}
	in.name = cmp.Or(get[string](source, "helm.releaseName"), o.Name)
	in.namespace, in.home = get[string](o.fields, "spec.destination.namespace"), o.Ref

	field, data := "values", []byte(get[string](source, "helm.values"))
	if object := get[any](source, "helm.valuesObject"); object != nil {
		field = "valuesObject"
		data, _ = json.Marshal(object)
	}
	in.layers = layers{{o.document, append(slices.Clone(within), "helm", field), data}}
	_, in.flagsAt.Line, _ = o.find(append(within, "helm", "parameters")...)
	for _, parameter := range get[[]any](source, "helm.parameters") {
		list, value := &in.flags.Values, get[string](parameter, "value")
		if get[bool](parameter, "forceString") {
			list = &in.flags.StringValues
		}
		if isList := strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}"); !isList {
			value = bareComma.ReplaceAllLiteralString(value, `\,`)
		}
		*list = append(*list, get[string](parameter, "name")+"="+value)
	}
	return in
}

// check renders the built-in chart, if that is the one asked for.
func (in install) check() (set Set) {
	if path.Base(in.chart) != charts.Name {
		if in.chart != "" {
			set.skip(in.home, OutOfReach, "its chart, "+in.chart+", is not fetched", "pipe in helm template")
		}
		return set
	}
	var err error
	if in.values, err = in.layers.merge(in.flags, in.flagsAt); err == nil {
		set, err = in.render()
	}
	all := set.Refusals
	set.Refusals = nil
	for _, refusal := range all {
		given, _ := Dig(refusal.Values, refusal.Key).(string)
		if refusal.Partial = in.partial; strings.Contains(given+refusal.Text, "${") {
			err = errors.New("its values have a placeholder that the chart refuses")
		} else {
			set.Refusals = append(set.Refusals, refusal)
		}
	}
	if err != nil {
		set.skip(in.home, Manifest, err.Error(), "check its final values with -f")
	} else if in.partial {
		set.skip(in.home, OutOfReach, "the values that it takes from other files or objects", "check them all with -f")
	}
	return set
}

// renderInstalls comes last, since a HelmRelease's chart may be named in another file.
func (r *reader) renderInstalls() {
	repositories := map[string]string{}
	for _, s := range r.sources {
		for _, o := range s.gitOps {
			if o.Kind == "OCIRepository" {
				repositories[o.Name] = get[string](o.fields, "spec.url")
			}
		}
	}
	for _, s := range r.sources {
		for _, o := range s.gitOps {
			for _, in := range o.installs(repositories) {
				in.kubeVersion, in.namespace = r.KubeVersion, cmp.Or(in.namespace, r.Namespace)
				s.add(in.check())
			}
		}
	}
}
