package bot

import "github.com/jutsu/jutsu/core"

// How keen a player in a rollout is on each kind of move. The keenest is made.
const (
	never = iota * 100_000
	toGiveWay
	toBattle
	toAttack
	toRecover
	toSet
	toSummon
	toActivate
)

const (
	lessons   = 6 // how often an ability is tried before its record stands in for it
	lowChakra = 1 // face-up cards at which a player recovers
)

// habit picks plausible moves without trying them, for both seats of the search's rollouts. The first
// few times that it meets an ability it asks a greedy tutor, and from then on it imitates the answers.
type habit struct {
	tutor greedy
	uses  map[occasion]*record
	picks map[asker]*record
}

// occasion is an ability that can be activated.
type occasion struct {
	ability           int32
	inWindow, ownTurn bool
}

// asker is a kind of question from one ability.
type asker struct {
	ability *core.Ability
	kind    core.QuestionKind
}

// record is what the tutor did, each time that it was asked.
type record struct {
	n      int
	useful [lessons]bool
	picked [lessons]pick
}

// pick is an answer, in terms that carry over to other positions.
type pick struct {
	kind      core.MoveKind
	option    int32
	own, best bool // of a card: the player's own, and the better half of those on offer
}

func recordOf[K comparable](records *map[K]*record, key K) *record {
	r := (*records)[key]
	if r == nil {
		if *records == nil {
			*records = map[K]*record{}
		}
		r = &record{}
		(*records)[key] = r
	}
	return r
}

// choose gives the index of a move. Its chance comes from the luck and the turn alone, so that
// rollouts that differ by one move stay alike afterwards.
func (h *habit) choose(luck rng, view core.View, moves []core.Move) int {
	luck += rng(view.Turn()) << 32
	if answers(moves[0]) {
		return h.answer(luck, view, moves)
	}
	best, top := 0, -1
	for i, m := range moves {
		keen := never
		if m.Kind != core.Activate {
			keen = keenness(view, m)
		} else if h.activates(luck, view, m, moves[len(moves)-1]) {
			keen = toActivate
		}
		if keen > top {
			best, top = i, keen
		}
	}
	return best
}

func (h *habit) activates(luck rng, view core.View, m, idle core.Move) bool {
	r := recordOf(&h.uses, occasion{m.Option, view.InWindow(), view.TurnPlayer() == m.Player})
	if r.n < lessons {
		r.useful[r.n] = h.tutor.rank(view, []core.Move{m, idle})[0].move == m
		r.n++
		return r.useful[r.n-1]
	}
	faceUp, _ := view.Chakra(m.Player)
	luck += rng(m.Option)<<8 + rng(faceUp)
	return r.useful[luck.below(lessons)]
}

func (h *habit) answer(luck rng, view core.View, moves []core.Move) int {
	if ordering(view) {
		return 0
	}
	q, _ := view.Question()
	r := recordOf(&h.picks, asker{q.Ability, q.Kind})
	if r.n < lessons/2 {
		r.picked[r.n] = describe(view, h.tutor.Choose(view, moves), moves)
		r.n++
	}
	want := r.picked[luck.below(r.n)]
	best, top := 0, -1
	for i, m := range moves {
		likeness := 0
		switch {
		case m.Kind == core.Done && want.kind == core.Done, m.Kind == core.ChooseOption && m.Option == want.option:
			return i
		case m.Kind == core.Done:
			likeness = toGiveWay
		case m.Kind == core.ChooseCard && (m.Card.Owner == m.Player) != want.own:
			likeness = toGiveWay - 1 - worthOf(view, m.Card)
		case m.Kind == core.ChooseCard && want.best:
			likeness = toAttack + worthOf(view, m.Card)
		case m.Kind == core.ChooseCard:
			likeness = toAttack - worthOf(view, m.Card)
		}
		if likeness > top {
			best, top = i, likeness
		}
	}
	return best
}

func describe(view core.View, m core.Move, moves []core.Move) pick {
	p := pick{kind: m.Kind, option: m.Option, own: m.Card.Owner == m.Player}
	worth, lead := worthOf(view, m.Card), 0
	for _, o := range moves {
		if o.Kind == core.ChooseCard && o.Card.Owner == m.Card.Owner {
			lead += worth - worthOf(view, o.Card)
		}
	}
	p.best = lead > 0 || lead == 0 && !p.own
	return p
}

func worthOf(view core.View, r core.Ref) int {
	c := view.Card(r)
	return numbers{c.DMG, c.POW, c.HP - c.Damage}.worth()
}

func keenness(view core.View, m core.Move) int {
	switch m.Kind {
	case core.End, core.Pass, core.Keep:
		return toGiveWay
	case core.Battle:
		return toBattle
	case core.Summon:
		return toSummon + worthOf(view, m.Card)
	case core.Set:
		return toSet
	case core.Recover:
		if faceUp, _ := view.Chakra(m.Player); faceUp <= lowChakra {
			return toRecover
		}
	case core.Attack:
		if m.Target.Zone == core.Leader {
			return toAttack
		}
		attacker, target := view.Card(m.Card), view.Card(m.Target)
		hp := target.HP - target.Damage
		gain := numbers{target.DMG, target.POW, hp}.worth() - lifeWorth*attacker.DMG
		if attacker.POW >= hp && gain > 0 && attacker.DMG < view.Life(m.Target.Owner) {
			return toAttack + gain
		}
	}
	return never
}
