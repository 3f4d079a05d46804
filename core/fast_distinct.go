package core

// distinct appends the places of the first moves that differ, as far as a limit. A move is the same as an
// earlier one that does the same with another copy of its card.
func (v *View) distinct(moves []Move, most int, places []int) []int {
	var seen uint64 // a bit for each face so far, or for several
	first := len(places)
	for i := 0; i < len(moves) && len(places)-first < most; i++ {
		m := &moves[i]
		if m.Card.Zone != Rules {
			ix := v.g.cardAt(m.Card)
			face := v.faceOf(ix)
			if seen>>(face&63)&1 != 0 && v.repeats(moves[:i], m, ix, face) {
				continue
			}
			seen |= 1 << (face & 63)
		}
		places = append(places, i)
	}
	return places
}

func (v *View) repeats(earlier []Move, m *Move, ix cardIx, face int) bool {
	for i := range earlier {
		o := &earlier[i]
		if o.Kind != m.Kind || o.Card.Zone != m.Card.Zone || o.Card.Owner != m.Card.Owner || o.Option != m.Option || o.Target != m.Target {
			continue
		}
		if other := v.g.cardAt(o.Card); v.faceOf(other) == face && (m.Card.Zone != Field || v.mayBeAlike(other, ix) && v.Alike(o.Card, m.Card)) {
			return true
		}
	}
	return false
}

// mayBeAlike rules out most cards in play that are not Alike.
func (v *View) mayBeAlike(a, b cardIx) bool {
	x, y, turn := &v.g.cards[a], &v.g.cards[b], v.g.turn
	return x.rested == y.rested && x.damage == y.damage && (x.since == turn) == (y.since == turn) && v.g.weighModifiers(x) == v.g.weighModifiers(y)
}

// weighModifiers gives cards with the same lasting effects the same number.
func (g *Game) weighModifiers(c *card) (weight int32) {
	for i := range g.modifiers {
		if m := &g.modifiers[i]; m.card.serial == c.serial {
			weight += 1 + m.ability
		}
	}
	return weight
}

// faceOf is -1 for a hidden card.
func (v *View) faceOf(ix cardIx) int {
	if !v.g.sees(v.viewer, ix) {
		return -1
	}
	return int(v.g.cards[ix].face)
}
