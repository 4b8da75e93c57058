package election

import (
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Program is a row of the table: what one program does about leader election.
// docs/programs.md describes each field.
type Program struct {
	Name       string
	Images     []string
	Commands   []string
	Telltales  []string
	ConfigKind string `yaml:"configKind"`
	Versions   string
	When       string
	Ignore     bool
	Family     bool

	Parser      string
	Underscores bool
	Booleans    []string
	ConfigFile  string  `yaml:"configFile"`
	ConfigPath  Setting `yaml:"configPath"`
	ConfigText  string  `yaml:"configText"`

	Election  Setting
	Bypass    []string
	LifeLock  string `yaml:"lifeLock"`
	OwnLock   bool   `yaml:"ownLock"`
	AllActive bool   `yaml:"allActive"`
	Overlap   bool

	LeaseDuration      Setting `yaml:"leaseDuration"`
	RenewDeadline      Setting `yaml:"renewDeadline"`
	RetryPeriod        Setting `yaml:"retryPeriod"`
	WholeSeconds       bool    `yaml:"wholeSeconds"`
	ZeroMeansDefault   bool    `yaml:"zeroMeansDefault"`
	ChecksRenewWhenOff bool    `yaml:"checksRenewWhenOff"`

	LeaseName      Setting `yaml:"leaseName"`
	LeaseNamespace Setting `yaml:"leaseNamespace"`
	ShardedBy      string  `yaml:"shardedBy"`
	Platform       bool
	Releases       Setting
	Events         bool
	OnceConfigMap  bool `yaml:"onceConfigMap"`

	HealthPort  Setting `yaml:"healthPort"`
	Probes      []ProbeRule
	TrafficPort Setting `yaml:"trafficPort"`
	Pool        Setting

	Sidecar  bool
	Rights   []Right
	Failover *Failover
}

// Setting says where a program looks for one value, strongest first.
type Setting struct {
	Flags, Env   []string
	Config       string
	Like         *regexp.Regexp // for a name in any of the three places
	Default      Text
	Inverted     bool
	InvertedLike *regexp.Regexp `yaml:"invertedLike"`
	OfLease      float64        `yaml:"ofLease"`
}

// Text takes any YAML scalar, and reads yes and on as Kubernetes does.
type Text string

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	var on bool
	if unquoted := node.Style == 0; unquoted && node.Decode(&on) == nil {
		*t = Text(strconv.FormatBool(on))
		return nil
	}
	return node.Decode((*string)(t))
}

// Picker says whether a gateway's traffic has to reach the leader alone, as with the EPP.
func (p *Program) Picker() bool { return p.TrafficPort.Default != "" || p.Sidecar }

func (p *Program) timings() [3]*Setting {
	return [3]*Setting{&p.LeaseDuration, &p.RenewDeadline, &p.RetryPeriod}
}

// switches are the flags that are known to take no separate value.
func (p *Program) switches() []string {
	return slices.Concat(p.Election.Flags, p.Releases.Flags, p.Booleans)
}
