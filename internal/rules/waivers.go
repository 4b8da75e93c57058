package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/epp-ha/epp-ha/internal/election"
)

// Ignore waives a rule, for every object or for one "Kind/name".
type Ignore struct{ rule, object string }

// ParseIgnore reads RULE or RULE:Kind/name.
func ParseIgnore(text string) (Ignore, error) {
	rule, object, scoped := strings.Cut(text, ":")
	var names []string
	for _, r := range All {
		if r.check != nil {
			names = append(names, r.Name)
		}
	}
	if !slices.Contains(names, rule) {
		return Ignore{}, fmt.Errorf("%q is not a rule that can be waived; use one of %s", rule, strings.Join(names, ", "))
	}
	if kind, name, _ := strings.Cut(object, "/"); scoped && (kind == "" || name == "") {
		return Ignore{}, fmt.Errorf("%q does not name an object; write it as Deployment/name", object)
	}
	return Ignore{rule, object}, nil
}

func waives(subject *election.Subject, rule string, ignores []Ignore) bool {
	return slices.Contains(subject.Waived, rule) || slices.ContainsFunc(ignores, func(i Ignore) bool {
		return i.rule == rule && (i.object == "" || strings.EqualFold(i.object, subject.String()))
	})
}
