package election

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// byLabel holds items under each "label=value" that they carry, and all of them under "".
type byLabel[T any] map[key][]labelled[T]

type labelled[T any] struct {
	labels labels.Set
	item   T
}

func (b byLabel[T]) add(namespace string, set labels.Set, item T) {
	b[key{namespace, ""}] = append(b[key{namespace, ""}], labelled[T]{set, item})
	for label, value := range set {
		at := key{namespace, label + "=" + value}
		b[at] = append(b[at], labelled[T]{set, item})
	}
}

// selected tests only the items that carry the selector's rarest label.
func (b byLabel[T]) selected(namespace string, selector *metav1.LabelSelector) (matched []T) {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil || selector == nil {
		return nil
	}
	candidates := b[key{namespace, ""}]
	for label, value := range selector.MatchLabels {
		if fewer := b[key{namespace, label + "=" + value}]; len(fewer) < len(candidates) {
			candidates = fewer
		}
	}
	for _, candidate := range candidates {
		if parsed.Matches(candidate.labels) {
			matched = append(matched, candidate.item)
		}
	}
	return matched
}
