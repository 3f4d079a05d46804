package bot

import (
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// valuer scores a position as if its turn were about to end: a sum of terms, each a weight times a count.
// Its weights are in thousandths of a point of Life.
type valuer struct {
	weights

	// While it takes notes for a lesson, it lists each term that it adds.
	noting bool
	notes  []note
	sign   int
}

// note is a term of a position's score.
type note struct {
	*weight
	count int
}

// The places of the two sides' weights.
const (
	ending = iota
	next
)

// mostCounted bounds every count. So a sum cannot overflow, and nothing is worth gathering for ever.
const mostCounted = 100

func bounded(n int) int { return max(-mostCounted, min(n, mostCounted)) }

// term is so many of a thing.
func (v *valuer) term(w *weight, count int) int {
	if v.noting && count != 0 {
		v.notes = append(v.notes, note{w, v.sign * count})
	}
	return w.worth * count
}

// score is in hundredths of a point of Life, as greedy's is.
func (v *valuer) score(b *inside.Board, me, turnPlayer core.Player) score {
	lead := v.lead(b, turnPlayer)
	w, enemy := &v.traits[next], &b.Sides[turnPlayer^1]
	life := lifeScale{w[lifePoints].worth / 10, -w[dangerSteps].worth / 10, lethalWorth}
	ready := threat(b.Sides[turnPlayer].Fighters, enemy.Fighters, enemy.Life, life) * readiness / 100
	if me == turnPlayer {
		return score{held: lead / 10, ready: ready}
	}
	return score{held: -lead / 10, ready: -ready}
}

// lead is how far ahead the player is whose turn is ending.
func (v *valuer) lead(b *inside.Board, p core.Player) int {
	mine, theirs := &b.Sides[p], &b.Sides[p^1]
	var counts [2][traitCount]int
	v.sign = 1
	lead := v.term(&v.turn, 1) + v.things(mine) + v.fighters(mine, ending, &counts[ending])
	v.sign = -1
	lead -= v.things(theirs) + v.fighters(theirs, next, &counts[next])
	counts[ending][atRisk] = exposed(mine.Fighters, theirs.Fighters) / 10
	counts[next][atRisk] = exposed(theirs.Fighters, mine.Fighters) / 10
	lead -= v.holdings(theirs, mine, next, &counts[next])
	v.sign = 1
	return lead + v.holdings(mine, theirs, ending, &counts[ending])
}

// fighters counts the traits of a side's fighters, gives each its worth, and returns what their own cards add.
func (v *valuer) fighters(s *inside.Side, role int, n *[traitCount]int) (sum int) {
	w := &v.traits[role]
	for i := range s.Fighters {
		f := &s.Fighters[i]
		own := v.term(v.card(s.Faces[i], effect.Field, "play"), 1)
		sum += own
		n[pressure] += bounded(int(f.DMG))
		n[gainedDMG] += bounded(int(f.DMG - f.Printed.DMG))
		n[gainedPOW] += bounded(int(f.POW - f.Printed.POW))
		if i == 0 {
			continue
		}
		dmg, pow, hp := int(min(f.Printed.DMG, 20)), int(min(f.Printed.POW, 20)), int(min(f.Printed.HP, 20))
		wounds := min(int(f.Damage), hp)
		n[damage] += wounds
		n[printedDMG] += dmg
		n[printedPOW] += pow
		n[printedHP] += hp
		n[gainedHP] += bounded(int(f.HP + f.Damage - f.Printed.HP))
		n[restedBodies] += one(f.Rested)
		f.Worth = (own + w[bodies].worth + w[printedDMG].worth*dmg + w[printedPOW].worth*pow + w[printedHP].worth*hp + w[damage].worth*wounds) / 10
	}
	return sum
}

// holdings counts the rest of a side's traits, and weighs them all.
func (v *valuer) holdings(s, enemy *inside.Side, role int, n *[traitCount]int) (sum int) {
	n[lifePoints], n[dangerSteps] = min(max(s.Life, 0), 100*mostCounted), danger(max(s.Life, 0))
	n[handCards], n[spareHandCards] = s.Hand, max(s.Hand-fullHand, 0)
	for i := range s.Cards {
		if c := &s.Cards[i]; c.Zone == effect.Hand {
			printed := &c.Printed.Numbers
			n[handNumbers] += (inside.Numbers{DMG: printed[effect.DMG], POW: printed[effect.POW], HP: printed[effect.HP]}.Worth() - middlingCard) / 10
		}
	}
	n[setCards], n[anySetCard] = s.Support, one(s.Support > 0)
	n[chakra1], n[chakra2], n[chakra3], n[chakra4] = one(s.FaceUp >= 1), one(s.FaceUp >= 2), one(s.FaceUp >= 3), one(s.FaceUp >= 4)
	n[moreChakra] = bounded(max(s.FaceUp-4, 0))
	n[armed1], n[armed2] = n[anySetCard]*n[chakra1], n[anySetCard]*n[chakra2]
	n[leaderRested] = one(s.Fighters[0].Rested)
	n[stranded] = n[leaderRested] * bounded(s.FaceDown)
	n[bodies] = len(s.Fighters) - 1
	n[anyBody], n[spareBodies] = one(n[bodies] > 0), max(n[bodies]-fullField, 0)
	n[lethal] = one(n[pressure] >= enemy.Life)
	n[pressure] = min(8*n[pressure]/max(enemy.Life, 1), 12)
	n[shortDeck] = max(safeDeck-s.Deck, 0)
	w := &v.traits[role]
	for t := range n {
		sum += v.term(&w[t], n[t])
	}
	return sum
}

// things weighs what is particular to a pack: cards off the field, counters, zones and effects.
func (v *valuer) things(s *inside.Side) (sum int) {
	for i := range s.Cards {
		c := &s.Cards[i]
		sum += v.term(v.card(c.Printed, c.Zone, c.Name), 1)
	}
	for i := range s.Marks {
		l, n := v.ladder(&s.Marks[i]), bounded(s.Marks[i].N)
		sum += v.term(l.each, n)
		for step := range min(n, len(l.steps)) {
			sum += v.term(l.steps[step], 1)
		}
	}
	return sum
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
