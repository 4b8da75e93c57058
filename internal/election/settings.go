package election

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/epp-ha/epp-ha/internal/input"
)

// process is a program with all that it would read at its start.
type process struct {
	*Program
	flags        map[string]string
	env          environment
	config       map[string]any
	hiddenFlags  bool // some arguments are not in the input
	hiddenConfig bool
}

// Value is a setting as found.
type Value struct {
	Text   string
	Source string // the flag, variable or config key; empty for a default
}

func (v Value) String() string {
	if v.Source == "" {
		return v.Text + " (the default)"
	}
	return v.Source + "=" + v.Text
}

func (p *process) get(s Setting) Value {
	for _, name := range s.Flags {
		if text, ok := p.flags[name]; ok {
			return Value{text, "--" + name}
		}
	}
	if p.hiddenFlags && len(s.Flags) > 0 {
		return Value{Unknown, "--" + s.Flags[0]}
	}
	for _, name := range s.Env {
		// Only a parser of whole seconds trips on an empty variable.
		if text, ok := p.env.values[name]; ok && (text != "" || p.WholeSeconds) {
			return Value{text, name}
		}
	}
	if p.env.open && len(s.Env) > 0 {
		return Value{Unknown, s.Env[0]}
	}
	if s.Config != "" {
		if p.hiddenConfig {
			return Value{Unknown, s.Config}
		} else if value := input.Dig(p.config, strings.Split(s.Config, ".")); value != nil {
			return Value{fmt.Sprint(value), s.Config}
		}
	}
	return Value{Text: string(s.Default)}
}

// readConfig finds the program's config in an argument, or in a mounted ConfigMap.
func (p *process) readConfig(ix *index, pods *podSet, container *corev1.Container) {
	text := p.flags[p.ConfigText]
	if file := p.flags[p.ConfigFile]; file != "" {
		text = ix.mountedFile(pods, container, path.Clean(file))
	}
	if text == "" {
		return
	}
	documents, err := input.Maps("config", text)
	if p.hiddenConfig = err != nil; len(documents) > 0 {
		p.config = documents[0]
	}
}

func (ix *index) mountedFile(pods *podSet, container *corev1.Container, file string) string {
	for _, mount := range container.VolumeMounts {
		within, ok := strings.CutPrefix(file+"/", path.Clean(mount.MountPath)+"/")
		at := slices.IndexFunc(pods.template.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name && v.ConfigMap != nil })
		if !ok || at < 0 {
			continue
		}
		source, entry := pods.template.Spec.Volumes[at].ConfigMap, path.Join(mount.SubPath, within)
		if item := slices.IndexFunc(source.Items, func(item corev1.KeyToPath) bool { return item.Path == entry }); item >= 0 {
			entry = source.Items[item].Key
		}
		return ix.configMapValue(pods.Namespace, source.Name, entry)
	}
	return Unknown
}

// state reads a switch. A flag that does not parse stops the program; a variable is passed over.
func (p *process) state(s Setting) (State, Value, []Mistake) {
	value := p.get(s)
	on, err := strconv.ParseBool(value.Text)
	switch {
	case err == nil && on != (s.Inverted && value.Source != ""):
		return On, value, nil
	case err == nil:
		return Off, value, nil
	case !known(value.Text) || value.Source == "":
		return Unsure, value, nil
	}
	mistakes := []Mistake{{value.String() + " is not a boolean that the program reads", "write true or false"}}
	if strings.HasPrefix(value.Source, "--") {
		return Unsure, value, mistakes
	}
	state, value, _ := p.state(Setting{Default: s.Default})
	return state, value, mistakes
}

func (p *process) timings() (t Timings) {
	for i, into := range []*Timing{&t.Lease, &t.Renew, &t.Retry} {
		setting := p.Program.timings()[i]
		fallback, _ := time.ParseDuration(string(setting.Default))
		*into = Timing{Value: p.get(*setting), Duration: fallback, Default: fallback}
		var err error
		switch {
		case setting.OfLease != 0:
			into.Duration = time.Duration(float64(t.Lease.Duration) * setting.OfLease)
			into.Text = into.Duration.String()
		case into.Source == "":
		case !known(into.Text):
			t.Hidden = true
		case p.WholeSeconds:
			var seconds int64
			seconds, err = strconv.ParseInt(into.Text, 0, 32)
			into.Duration = time.Duration(seconds) * time.Second
		default:
			into.Duration, err = time.ParseDuration(into.Text)
		}
		if err != nil {
			t.Unparsable = append(t.Unparsable, into.Value)
		} else if p.ZeroMeansDefault && (into.Duration == 0 || into.Duration < 0 && !p.WholeSeconds) {
			into.Duration = fallback
		}
	}
	return t
}

var placeholder = regexp.MustCompile(`\{(namespace|--[^{}]+)\}`)

func (p *process) lease(podNamespace string) Lease {
	namespace := p.get(p.LeaseNamespace).Text
	lease := Lease{Namespace: cmp.Or(namespace, podNamespace), NamespaceAssumed: namespace == "" && p.Family}
	given := p.LeaseName
	given.Default = ""
	name := p.get(given).Text
	lease.MayVary = !known(name)
	lease.Name = cmp.Or(name, placeholder.ReplaceAllStringFunc(string(p.LeaseName.Default), func(match string) string {
		if flag, ok := strings.CutPrefix(strings.Trim(match, "{}"), "--"); ok {
			return cmp.Or(p.flags[flag], Unknown)
		}
		return lease.Namespace
	}), Unknown)
	if p.flags[p.ShardedBy] != "" {
		lease.Name += "-" + Unknown
	}
	return lease
}

// bypass is the config key that makes the program skip its election, if one is set.
func (p *process) bypass() string {
	for _, key := range p.Bypass {
		if value := input.Dig(p.config, strings.Split(key, ".")); value != nil && value != "" {
			return key
		}
	}
	return ""
}

func (p *process) port(s Setting) int { return portOf(p.get(s).Text) }

// portOf reads a number or an address. It is 0 if the input does not show it.
func portOf(text string) int {
	port, _ := strconv.Atoi(text[strings.LastIndex(text, ":")+1:])
	return port
}
