package bot

import "math/bits"

// rng is SplitMix64: eight bytes and no set-up, since a simulation makes two bots for every game.
type rng uint64

// newRNG scrambles the seed, so that a bot and a game with the same seed draw unrelated numbers.
func newRNG(seed uint64) rng {
	r := rng(seed ^ 0x6a09e667f3bcc908)
	return rng(r.next())
}

func (r *rng) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (r *rng) below(n int) int {
	hi, _ := bits.Mul64(r.next(), uint64(n))
	return int(hi)
}
