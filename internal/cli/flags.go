package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/pflag"
	"helm.sh/helm/v3/pkg/chartutil"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/epp-ha/epp-ha/internal/input"
	"github.com/epp-ha/epp-ha/internal/report"
	"github.com/epp-ha/epp-ha/internal/rules"
)

const usage = `leaselint finds unsafe leader election in Kubernetes manifests and Helm charts.

  leaselint --set replicas=3      check the built-in epp-ha chart with these values
  leaselint [flags] PATH...       check manifests, folders, charts, kustomizations, or - for stdin
  helm template ... | leaselint   check stdin
  leaselint rules | version

Flags:
%s
Exit codes: 0 no errors, 1 findings, 2 bad usage or input.
`

type options struct {
	input.Options
	paths, programs       []string
	ignores               []rules.Ignore
	output, usage         string
	strict, help, version bool
}

func parse(args []string) (o options, err error) {
	formats := strings.Join(slices.Sorted(maps.Keys(report.Formats)), ", ")
	flags := pflag.NewFlagSet("leaselint", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.StringSliceVarP(&o.ValueFiles, "values", "f", nil, "a values `file` for the charts")
	flags.StringArrayVar(&o.Values, "set", nil, "a `key=value` for the charts")
	flags.StringArrayVar(&o.StringValues, "set-string", nil, "a `key=value` that stays text")
	flags.StringArrayVar(&o.JSONValues, "set-json", nil, "a `key=JSON` for the charts")
	flags.StringArrayVar(&o.FileValues, "set-file", nil, "a `key=file` whose text is the value")
	flags.StringVarP(&o.Namespace, "namespace", "n", "", "the `namespace` of charts, and of objects that name none")
	flags.StringVar(&o.Release, "release", "release-name", "the release `name` of charts")
	kubeVersion := flags.String("kube-version", "1.34.0", "the Kubernetes `version` that charts are rendered for")
	flags.StringArrayVar(&o.Exclude, "exclude", nil, "leave what matches this `glob` out of folders")
	flags.StringVarP(&o.output, "output", "o", "text", "the `format`: "+formats)
	flags.BoolVar(&o.strict, "strict", false, "exit 1 on warnings too")
	ignores := flags.StringSlice("ignore", nil, "waive `RULE[:Kind/name]`")
	flags.StringArrayVar(&o.programs, "programs", nil, "a `file` that describes more programs")
	flags.BoolVar(&o.version, "version", false, "print the version")
	flags.BoolVarP(&o.help, "help", "h", false, "print this help")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	o.paths, o.usage = flags.Args(), fmt.Sprintf(usage, flags.FlagUsages())

	if report.Formats[o.output] == nil {
		return o, fmt.Errorf("--output: %q is not known; use one of %s", o.output, formats)
	}
	if o.Namespace != "" && len(validation.IsDNS1123Label(o.Namespace)) > 0 {
		return o, fmt.Errorf("--namespace: %q is not a namespace; use lower-case letters, digits and dashes", o.Namespace)
	}
	if err := chartutil.ValidateReleaseName(o.Release); err != nil {
		return o, fmt.Errorf("--release %s: %w", o.Release, err)
	}
	if o.KubeVersion, err = chartutil.ParseKubeVersion(*kubeVersion); err != nil {
		return o, fmt.Errorf("--kube-version: %w; write it as 1.34.0", err)
	}
	for _, glob := range o.Exclude {
		if !doublestar.ValidatePattern(glob) {
			return o, fmt.Errorf("--exclude: %q is not a glob; close its brackets, or escape them with a backslash", glob)
		}
	}
	for _, text := range *ignores {
		ignore, err := rules.ParseIgnore(text)
		if err != nil {
			return o, fmt.Errorf("--ignore: %w", err)
		}
		o.ignores = append(o.ignores, ignore)
	}
	return o, nil
}
