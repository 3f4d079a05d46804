// Package random is the one source of chance in a game. Saved games replay from their seed, so nothing
// in it may ever change.
package random

import "math/bits"

// Source is SplitMix64. Its value is its seed.
type Source uint64

// Next returns 64 random bits.
func (s *Source) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (s *Source) Below(n int) int {
	hi, _ := bits.Mul64(s.Next(), uint64(n))
	return int(hi)
}

// Shuffle puts the items in a random order.
func Shuffle[T any](s *Source, items []T) {
	source := *s
	for i := len(items) - 1; i > 0; i-- {
		j := source.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	*s = source
}
