package statement

import (
	"slices"

	"github.com/jutsu/jutsu/core"
)

// offer is the legal moves of a position, ready to be named and spelled. While a question is answered it
// follows the picks, so that a long answer reads each card and each option once.
type offer struct {
	v     core.View
	moves []core.Move
	picks int // how many of the moves pick a card or an option

	pools      map[core.MoveKind]*pool
	targetPool *pool
	optionMenu *menu
}

func newOffer(v core.View) *offer {
	o := &offer{v: v, moves: v.Moves(), pools: map[core.MoveKind]*pool{}}
	o.picks = countPicks(o.moves)
	return o
}

// countPicks leaves out Done, which comes last.
func countPicks(moves []core.Move) int {
	if n := len(moves); n > 0 && moves[n-1].Kind == core.Done {
		return n - 1
	}
	return len(moves)
}

// after is the offer of the same question once m is picked. A pick can rule out others too, and then it starts afresh.
func (o *offer) after(v core.View, m core.Move) *offer {
	if moves := v.Moves(); v == o.v && countPicks(moves) == o.picks-1 {
		if m.Kind == core.ChooseCard {
			cards := o.cards(m.Kind)
			cards.taken[cards.places[m.Card]] = true
		} else {
			o.options().taken[m.Option] = true
		}
		o.moves, o.picks = moves, o.picks-1
		return o
	}
	return newOffer(v)
}

// cards is those that a kind of move can use.
func (o *offer) cards(kind core.MoveKind) *pool {
	if o.pools[kind] == nil {
		o.pools[kind] = o.poolOf(kind, func(m core.Move) core.Ref { return m.Card })
	}
	return o.pools[kind]
}

func (o *offer) targets() *pool {
	if o.targetPool == nil {
		o.targetPool = o.poolOf(core.Attack, func(m core.Move) core.Ref { return m.Target })
	}
	return o.targetPool
}

func (o *offer) poolOf(kind core.MoveKind, card func(core.Move) core.Ref) *pool {
	var refs []core.Ref
	for _, m := range o.moves {
		if m.Kind == kind {
			refs = append(refs, card(m))
		}
	}
	return newPool(o.v, refs)
}

func (o *offer) options() *menu {
	if o.optionMenu == nil {
		o.optionMenu = newMenu(o.v)
	}
	return o.optionMenu
}

// distinct keeps one of the moves whose cards nothing tells apart.
func (o *offer) distinct(moves []core.Move) []core.Move {
	if len(moves) < 2 {
		return moves
	}
	seen := map[[4]int]bool{}
	return slices.DeleteFunc(slices.Clone(moves), func(m core.Move) bool {
		key := [4]int{int(m.Kind), int(m.Option), o.cards(m.Kind).kindOf(m.Card), o.targets().kindOf(m.Target)}
		repeats := seen[key]
		seen[key] = true
		return repeats
	})
}

// only is the pick that an item means, if it means exactly one.
func (o *offer) only(item string) (m core.Move, ok bool) {
	m.Player = o.v.Waiting()
	if options := o.options(); len(options.q.Options) > 0 {
		i, ok := options.only(options.named(item))
		m.Kind, m.Option = core.ChooseOption, int32(i)
		return m, ok
	}
	p, isCard, _ := findPhrase(o.v, item)
	if item == none || !isCard {
		return m, false
	}
	cards := o.cards(core.ChooseCard)
	i, ok := cards.only(cards.find(p))
	if ok {
		m.Kind, m.Card = core.ChooseCard, cards.refs[i]
	}
	return m, ok
}
