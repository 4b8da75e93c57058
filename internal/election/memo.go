package election

// memo computes each value once.
type memo[K comparable, V any] map[K]V

func (m memo[K, V]) get(at K, compute func() V) V {
	if _, ok := m[at]; !ok {
		m[at] = compute()
	}
	return m[at]
}
