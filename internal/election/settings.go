package election

import (
	"strconv"
	"strings"
)

// Value is a setting as found.
type Value struct {
	Text     string
	Source   string // the flag, variable or config key; empty for a default
	Shared   bool   // a pattern found it in envFrom, whose variables may be meant for other programs
	Inverted bool   // it is a switch for which true means off
}

// IsFlag says whether the value comes from the command line.
func (v Value) IsFlag() bool { return strings.HasPrefix(v.Source, "--") }

// get looks in the flags, then in the variables, then in the config.
func (p *process) get(s Setting) Value {
	like := pattern{s.Like, p.prefix}
	for _, name := range s.Flags {
		if text, ok := p.flags.lookup(name); ok {
			return Value{Text: text, Source: "--" + name}
		}
	}
	if name, text, ok := p.flags.like(like); ok {
		return Value{Text: text, Source: "--" + name}
	} else if len(s.Flags) > 0 && p.line.incomplete() {
		return Value{Text: Unknown, Source: "--" + s.Flags[0]}
	}
	for _, name := range s.Env {
		// Programs take an empty variable for unset, except those that want a whole number.
		if text, ok := p.env.lookup(name); ok && (text != "" || p.WholeSeconds) {
			return Value{Text: text, Source: name}
		}
	}
	for i, source := range p.env.sources {
		if name, text, ok := source.like(like); ok {
			return Value{Text: text, Source: name, Shared: i > 0}
		}
	}
	if len(s.Env) > 0 && p.env.incomplete {
		return Value{Text: Unknown, Source: s.Env[0]}
	}
	if text, ok := p.config.lookup(s.Config); ok && s.Config != "" {
		return Value{Text: text, Source: s.Config}
	} else if name, text, ok := p.config.like(like); ok {
		return Value{Text: text, Source: name}
	} else if s.Config != "" && p.hiddenConfig {
		return Value{Text: Unknown, Source: s.Config}
	}
	return Value{Text: string(s.Default)}
}

// state reads a switch.
func (p *process) state(s Setting) (State, Value) {
	value := p.get(s)
	isDefault := value.Source == ""
	// A default says whether the feature is on, even where the flag turns it off.
	value.Inverted = !isDefault && (s.Inverted || pattern{Regexp: s.InvertedLike}.matches(value.Source))
	if on, err := strconv.ParseBool(value.Text); err == nil && on != value.Inverted {
		return On, value
	} else if err == nil {
		return Off, value
	}
	mayBeOwnSpelling := p.Family && !value.IsFlag() // such as "yes" or "enabled"
	if isDefault || !known(value.Text) || mayBeOwnSpelling {
		return Unsure, value
	}
	p.mistakes = append(p.mistakes, Mistake{NotBoolean, value.Source, value.Text})
	if value.IsFlag() { // the program will not start
		return Unsure, value
	}
	return p.state(Setting{Default: s.Default}) // it passes over a variable that it cannot read
}
