package election

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
)

// Table is an ordered list of programs.
type Table []Program

//go:embed programs.yaml
var builtIn string

// BuiltIn is the embedded table.
func BuiltIn() (Table, error) { return ParseTable("programs.yaml", builtIn) }

// ParseTable reads a table, and refuses rows that could not work.
func ParseTable(name, text string) (table Table, err error) {
	if table, err = decodeTable(name, text); err != nil {
		return nil, err
	}
	if len(table) == 0 {
		return nil, fmt.Errorf("%s: no program found; list them under \"programs:\"", name)
	}
	for i := range table {
		if err := table[i].complete(); err != nil {
			return nil, fmt.Errorf("%s: programs[%d] (%s): %w", name, i, table[i].Name, err)
		}
	}
	return table, nil
}

// complete fills in client-go's usual timings and checks the row.
func (p *Program) complete() error {
	switch {
	case p.Name == "":
		return errors.New("name is missing; add one")
	case len(p.Images)+len(p.Commands)+len(p.Telltales) == 0 && p.ConfigKind == "" && p.Election.Like == nil:
		return errors.New("nothing would match it; add images, commands or telltales")
	case !slices.Contains([]string{"", "go", "pflag"}, p.Parser):
		return fmt.Errorf("parser %q is not known; use go or pflag, or leave it out", p.Parser)
	case p.Election.Default == "" && !p.Family && !p.Ignore:
		return errors.New("election.default is missing; say true or false")
	}
	if _, err := semver.NewConstraint(cmp.Or(p.Versions, "*")); err != nil {
		return fmt.Errorf("versions: %w; write it as \"< 1.5.0\"", err)
	}
	for _, pattern := range p.Images {
		if _, err := path.Match(pattern, ""); err != nil || strings.ContainsAny(pattern, ":@") {
			return fmt.Errorf("images: %q would never match; give the end of the path, without a tag", pattern)
		}
	}
	for _, flag := range slices.Concat(p.Telltales, p.switches(), p.LeaseDuration.Flags, p.RenewDeadline.Flags,
		p.RetryPeriod.Flags, p.LeaseName.Flags, p.LeaseNamespace.Flags) {
		if strings.HasPrefix(flag, "-") {
			return fmt.Errorf("the flag %q would never match; leave out its dashes", flag)
		}
	}
	for _, text := range []Text{p.Election.Default, p.Releases.Default} {
		if _, err := strconv.ParseBool(string(cmp.Or(text, "false"))); err != nil {
			return fmt.Errorf("the default %q is not a boolean; say true or false", text)
		}
	}
	for i, setting := range p.timings() {
		setting.Default = cmp.Or(setting.Default, []Text{"15s", "10s", "2s"}[i])
		if _, err := time.ParseDuration(string(setting.Default)); err != nil {
			return fmt.Errorf("the default %q is not a duration; write it as 15s", setting.Default)
		}
	}
	for _, rule := range p.Probes {
		if !slices.Contains([]Passes{Always, LeaderOnly, Never}, rule.Passes) {
			return fmt.Errorf("probes: passes %q is not known; use always, leader or never", rule.Passes)
		}
	}
	return nil
}
