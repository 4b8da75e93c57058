package election

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// recognise finds a container's row by the strongest sign that it shows. Families come last.
func (t Table) recognise(c *container) *Program {
	repository, _, _ := strings.Cut(c.Image, "@")
	tag := ""
	if at := strings.LastIndex(repository, ":"); at > strings.LastIndex(repository, "/") {
		repository, tag = repository[:at], repository[at+1:]
	}
	signs := []func(*Program) bool{
		func(p *Program) bool {
			return slices.ContainsFunc(p.Images, func(pattern string) bool { return endsIn(repository, pattern) })
		},
		func(p *Program) bool { return slices.Contains(p.Commands, c.line.program) },
		func(p *Program) bool { return slices.ContainsFunc(p.Telltales, c.line.mentions) },
		func(p *Program) bool { return p.ConfigKind != "" && c.start(p).config.values["kind"] == p.ConfigKind },
		func(p *Program) bool { return p.Election.Like != nil && c.start(p).get(p.Election).Source != "" },
	}
	for _, family := range []bool{false, true} {
		for _, sign := range signs {
			for i := range t {
				if p := &t[i]; p.Family == family && sign(p) && p.coversVersion(tag) && c.line.has(p.When) {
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

// coversVersion leaves a tag that is no version, such as latest, to the row that has no range.
func (p *Program) coversVersion(tag string) bool {
	if p.Versions == "" {
		return true
	}
	version, err := semver.NewVersion(release.FindString(tag))
	constraint, _ := semver.NewConstraint(p.Versions)
	return err == nil && constraint.Check(version)
}
