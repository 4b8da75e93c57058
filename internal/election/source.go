package election

import (
	"cmp"
	"regexp"
	"strings"
)

// source is one place that holds settings by name: the flags, a set of variables, or a config.
type source struct {
	values  map[string]string
	matches memo[pattern, string] // what like has found, since many containers can share a source
	prefix  string                // what envFrom puts before each name
}

func newSource(values map[string]string) *source {
	return &source{values: values, matches: memo[pattern, string]{}}
}

func (s *source) lookup(name string) (string, bool) {
	name, prefixed := strings.CutPrefix(name, s.prefix)
	value, ok := s.values[name]
	return value, ok && prefixed
}

// like finds the shortest name that matches, as the longer ones tend to be about a part of the program.
func (s *source) like(p pattern) (name, value string, ok bool) {
	if p.Regexp == nil {
		return "", "", false
	}
	best := s.matches.get(p, func() (best string) {
		for name, value := range s.values {
			shorter := best == "" || cmp.Or(len(name)-len(best), cmp.Compare(name, best)) < 0
			if shorter && value != "" && value != section && p.matches(name) {
				best = name
			}
		}
		return best
	})
	return s.prefix + best, s.values[best], best != ""
}

// pattern matches a name whatever its case and separators, with or without a program's own prefix.
type pattern struct {
	*regexp.Regexp
	prefix string
}

func (p pattern) matches(name string) bool {
	if p.Regexp == nil {
		return false
	}
	name = plain(name)
	return p.MatchString(name) || p.prefix != "" && p.MatchString(strings.TrimPrefix(name, p.prefix))
}

var dropSeparators = strings.NewReplacer("-", "", "_", "", ".", "")

func plain(name string) string { return strings.ToLower(dropSeparators.Replace(name)) }
