package bot

import (
	"hash/fnv"
	"strconv"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// weight is what one of something is worth, in thousandths of a point of Life.
type weight struct {
	worth        int
	name         string // by which a lesson knows it, in any version of the pack
	prior, doubt int    // its worth before any lesson, and how far a lesson is expected to move that
}

// How far a lesson is expected to move the worth of a pack's own things, from nothing.
const (
	cardDoubt = 400
	markDoubt = 3000
	stepDoubt = 1500
)

// weights are one bot's, looked up in its lesson as it meets each thing.
type weights struct {
	lesson *Lesson
	// whims, unless it is 0, seeds the false worths with which a learner explores.
	whims rng

	turn    weight
	traits  [2][traitCount]weight
	cards   [][]*weight // by the card's index, and the zone
	ladders map[inside.Mark]*ladder
	named   map[string]*weight
}

// ladder weighs a count whose worth need not grow evenly: the third counter may be the one that wins.
type ladder struct {
	each  *weight
	steps []*weight // what the first adds to that, what the second does, and so on
}

const ladderSteps = 6

// traitNames spares each new bot from building them.
var traitNames = func() (names [2][traitCount]string) {
	for t, trait := range traits {
		names[ending][t], names[next][t] = trait.name+", ending", trait.name+", next"
	}
	return names
}()

func newValuer(lesson *Lesson, whims rng) *valuer {
	v := &valuer{weights: weights{lesson: lesson, whims: whims, ladders: map[inside.Mark]*ladder{}, named: map[string]*weight{}}}
	v.turn = v.lookUp("turn", -2600, markDoubt)
	for t, trait := range traits {
		for role, prior := range [2]int{trait.ending, trait.next} {
			w := &v.traits[role][t]
			*w = v.lookUp(traitNames[role][t], prior, trait.doubt)
			w.worth += v.whim(w.name, 4, trait.doubt/4, 3)
		}
	}
	return v
}

func (ws *weights) lookUp(name string, prior, doubt int) weight {
	w := weight{prior, name, prior, doubt}
	if ws.lesson != nil {
		if worth, learned := ws.lesson.worths[name]; learned {
			w.worth = worth
		}
	}
	return w
}

// whim is what a learner adds to a worth for a whole game, once in so many games: the least, doubled up to
// so many times, and more often a gain than a loss. A plan is found only by a player who keeps to it.
func (ws *weights) whim(name string, oneIn, least, doublings int) int {
	if ws.whims == 0 {
		return 0
	}
	hash := fnv.New64a()
	hash.Write([]byte(name))
	luck := ws.whims + rng(hash.Sum64())
	switch {
	case luck.below(oneIn) != 0:
		return 0
	case luck.below(5) < 2:
		least = -least
	}
	return least << luck.below(doublings)
}

// own is the weight of one of the pack's own things.
func (ws *weights) own(name string, doubt int) *weight {
	w := ws.named[name]
	if w == nil {
		w = new(ws.lookUp(name, 0, doubt))
		switch doubt {
		case cardDoubt:
			w.worth += ws.whim(name, 12, 400, 5)
		case markDoubt:
			w.worth += ws.whim(name, 2, 500, 7)
		}
		ws.named[name] = w
	}
	return w
}

// card weighs a card in a zone.
func (ws *weights) card(c *effect.Card, zone effect.Zone, zoneName string) *weight {
	if c.Index < len(ws.cards) {
		if zones := ws.cards[c.Index]; int(zone) < len(zones) && zones[zone] != nil {
			return zones[zone]
		}
	}
	return ws.meet(c, zone, zoneName)
}

func (ws *weights) meet(c *effect.Card, zone effect.Zone, zoneName string) *weight {
	w := ws.own(c.ID+" in "+zoneName, cardDoubt)
	*grown(grown(&ws.cards, c.Index), int(zone)) = w
	return w
}

// grown gives the i-th item of a slice, which it lengthens if it must.
func grown[T any](s *[]T, i int) *T {
	*s = append(*s, make([]T, max(i+1-len(*s), 0))...)
	return &(*s)[i]
}

func (ws *weights) ladder(m *inside.Mark) *ladder {
	key := *m
	key.N = 0
	l := ws.ladders[key]
	if l != nil {
		return l
	}
	var name, holder string
	steps := ladderSteps
	switch m.Kind {
	case inside.Counters:
		name, holder = m.Name+" counters", " on "+m.Card.ID
	case inside.InZone:
		name = "cards in " + m.Name
	case inside.Waiting:
		name, steps = "waiting "+m.Ability.Name+" of "+m.Ability.Owner, 0
	case inside.ExtraTurn:
		name, steps = "extra turn", 0
	case inside.Skip:
		name, steps = "skipped phase", 0
	case inside.Lasting:
		name, steps = "lasting "+m.Ability.Name+" of "+m.Ability.Owner, 0
	}
	l = &ladder{each: ws.own(name, markDoubt)}
	for step := range steps {
		l.steps = append(l.steps, ws.own(name+holder+", step "+strconv.Itoa(step+1), stepDoubt))
	}
	ws.ladders[key] = l
	return l
}
