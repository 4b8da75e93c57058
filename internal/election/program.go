package election

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	kjson "sigs.k8s.io/json"

	"github.com/epp-ha/epp-ha/internal/input"
)

// Program is a row of the table: what one program does about leader election.
// docs/rules.md describes each field.
type Program struct {
	Name      string   `json:"name"`
	Images    []string `json:"images"`
	Commands  []string `json:"commands"`
	Telltales []string `json:"telltales"`
	Versions  string   `json:"versions"`
	When      string   `json:"when"`
	Ignore    bool     `json:"ignore"`
	Family    bool     `json:"family"`

	Parser      string   `json:"parser"`
	Underscores bool     `json:"underscores"`
	Booleans    []string `json:"booleans"`
	ConfigFile  string   `json:"configFile"`
	ConfigText  string   `json:"configText"`

	Election  Setting  `json:"election"`
	Bypass    []string `json:"bypass"`
	LifeLock  string   `json:"lifeLock"`
	AllActive bool     `json:"allActive"`
	Overlap   bool     `json:"overlap"`

	LeaseDuration      Setting `json:"leaseDuration"`
	RenewDeadline      Setting `json:"renewDeadline"`
	RetryPeriod        Setting `json:"retryPeriod"`
	WholeSeconds       bool    `json:"wholeSeconds"`
	ZeroMeansDefault   bool    `json:"zeroMeansDefault"`
	ChecksRenewWhenOff bool    `json:"checksRenewWhenOff"`

	LeaseName      Setting `json:"leaseName"`
	LeaseNamespace Setting `json:"leaseNamespace"`
	ShardedBy      string  `json:"shardedBy"`
	Releases       Setting `json:"releases"`
	Events         bool    `json:"events"`
	OnceConfigMap  bool    `json:"onceConfigMap"`

	HealthPort  Setting     `json:"healthPort"`
	Probes      []ProbeRule `json:"probes"`
	TrafficPort Setting     `json:"trafficPort"`
	Pool        Setting     `json:"pool"`

	Sidecar  bool      `json:"sidecar"`
	Rights   []Right   `json:"rights"`
	Failover *Failover `json:"failover"`
}

// Right is what a program needs on one resource, in its Lease's namespace.
type Right struct {
	Resource string   `json:"resource"`
	Verbs    []string `json:"verbs"`
	ByName   bool     `json:"byName"` // every request, even to create, carries the Lease's name
}

// Setting says where a program looks for one value, strongest first.
type Setting struct {
	Flags    []string `json:"flags"`
	Env      []string `json:"env"`
	Config   string   `json:"config"`
	Default  Text     `json:"default"`
	Inverted bool     `json:"inverted"`
	OfLease  float64  `json:"ofLease"`
}

// Text takes any YAML scalar, so that true and 9003 need no quotes.
type Text string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	*t = Text(data)
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(t))
	}
	return nil
}

// ProbeRule says on which pods the probes that it matches pass.
type ProbeRule struct {
	GRPC   *string `json:"grpc"`
	Path   string  `json:"path"`
	Passes Passes  `json:"passes"`
}

// Table is an ordered list of programs.
type Table []Program

//go:embed programs.yaml
var builtIn string

// BuiltIn is the embedded table.
func BuiltIn() (Table, error) { return ParseTable("programs.yaml", builtIn) }

// ParseTable reads a table, and refuses rows that could not work.
func ParseTable(name, text string) (table Table, err error) {
	documents, err := input.Maps(name, text)
	if err != nil {
		return nil, err
	}
	for _, document := range documents {
		var file struct {
			Programs Table `json:"programs"`
		}
		data, _ := json.Marshal(document)
		unknown, err := kjson.UnmarshalStrict(data, &file)
		if err = cmp.Or(err, errors.Join(unknown...)); err != nil {
			return nil, fmt.Errorf("%s: %w; docs/rules.md lists the fields", name, err)
		}
		table = append(table, file.Programs...)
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
	case len(p.Images)+len(p.Commands)+len(p.Telltales) == 0:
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

func (p *Program) timings() [3]*Setting {
	return [3]*Setting{&p.LeaseDuration, &p.RenewDeadline, &p.RetryPeriod}
}

// switches are the flags that are known to take no separate value.
func (p *Program) switches() []string {
	return slices.Concat(p.Election.Flags, p.Releases.Flags, p.Booleans)
}

// Picker says whether a gateway's traffic has to reach the leader alone, as with the EPP.
func (p *Program) Picker() bool { return p.TrafficPort.Default != "" || p.Sidecar }

// find recognises a container: by image, else by command, else by a flag; and a family only after that.
func (t Table) find(image string, line commandLine) *Program {
	repository, _, _ := strings.Cut(image, "@")
	tag := ""
	if at := strings.LastIndex(repository, ":"); at > strings.LastIndex(repository, "/") {
		repository, tag = repository[:at], repository[at+1:]
	}
	signs := []func(*Program) bool{
		func(p *Program) bool {
			return slices.ContainsFunc(p.Images, func(pattern string) bool { return endsIn(repository, pattern) })
		},
		func(p *Program) bool { return slices.Contains(p.Commands, line.program) },
		func(p *Program) bool { return slices.ContainsFunc(p.Telltales, line.mentions) },
	}
	for _, family := range []bool{false, true} {
		for _, sign := range signs {
			for i := range t {
				if p := &t[i]; p.Family == family && sign(p) && p.coversVersion(tag) && line.has(p.When) {
					return p
				}
			}
		}
	}
	return nil
}

// endsIn compares whole path segments. A leading slash ties the pattern to the start too.
func endsIn(repository, pattern string) bool {
	if whole, ok := strings.CutPrefix(pattern, "/"); ok {
		return repository == whole
	}
	start := len(repository)
	for range strings.Count(pattern, "/") + 1 {
		start = strings.LastIndex(repository[:max(start, 0)], "/")
	}
	matched, _ := path.Match(pattern, repository[start+1:])
	return matched
}

var release = regexp.MustCompile(`^v?\d+\.\d+\.\d+`)

// coversVersion takes a tag that is no version, such as latest, for a current one.
func (p *Program) coversVersion(tag string) bool {
	if p.Versions == "" {
		return true
	}
	version, err := semver.NewVersion(release.FindString(tag))
	constraint, _ := semver.NewConstraint(p.Versions)
	return err == nil && constraint.Check(version)
}
