package sim

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// tally is the running totals of some games. Adding a game that ends allocates nothing.
type tally struct {
	wins      [3]int // by winner: A, B, Nobody
	firstWins int
	decisions int64
	turns     []int // games by their last turn
	endings   []int // games by core.Ending
	faults    faults
	timed     []*stopwatch

	rules  *core.Rulebook
	rows   []cardRow // A's and then B's, for each of the rulebook's cards
	fired  []int     // by Ability.ID
	census int       // the number of the game whose cards gave cardRow.copies
	drawn  []int     // the rows whose cards the game at hand has drawn
}

type cardRow struct {
	copies                     int
	drawn, summoned, activated int
	triggered                  int
	gamesDrawn, winsDrawn      int
	drawnNow                   int
}

var errRulebooks = errors.New("all the games of one Factory must share one Rulebook: load the pack once, outside it")

func (t *tally) add(o *outcome) error {
	if o.fault != nil {
		t.faults.add(FaultCount{Fault: o.fault, Count: 1, Games: []int{o.number}})
		return nil
	}
	view := o.game.View(core.Judge)
	if t.rules == nil {
		t.bind(view.Rulebook())
		t.countCopies(view, o.number)
	} else if t.rules != view.Rulebook() {
		return errRulebooks
	}
	if o.watch != nil {
		t.timed = append(t.timed, o.watch)
	}
	t.wins[view.Winner()]++
	if view.Winner() == o.first {
		t.firstWins++
	}
	t.decisions += int64(o.decisions)
	bump(&t.turns, view.Turn(), 1)
	bump(&t.endings, int(view.Ending()), 1)
	o.uses = core.Inside().Uses(o.game, o.uses)
	for i := range o.uses {
		t.count(&o.uses[i])
	}
	t.creditDraws(view.Winner())
	return nil
}

func bump(counts *[]int, i, by int) {
	if i >= len(*counts) {
		*counts = append(*counts, make([]int, i+1-len(*counts))...)
	}
	(*counts)[i] += by
}

func (t *tally) bind(rules *core.Rulebook) {
	t.rules, t.rows, t.fired = rules, make([]cardRow, 2*len(rules.Cards())), make([]int, len(rules.Abilities()))
}

// rowOf finds the row of one player's copies of a card.
func rowOf(card *core.Definition, p core.Player) (row int, listed bool) {
	if card == nil || card.Index < 0 {
		return 0, false
	}
	return 2*card.Index + int(p), true
}

// countCopies notes what each player brought, so that a card that is never drawn is still reported.
func (t *tally) countCopies(view core.View, number int) {
	t.census = number
	for _, card := range everyCard(view) {
		if row, ok := rowOf(cmp.Or(card.Front, card.Printed), card.Owner); ok && !card.Token {
			t.rows[row].copies++
		}
	}
}

// everyCard lists the cards of both sides, in every zone and every pile.
func everyCard(view core.View) []core.Card {
	cards := slices.Concat(view.Cards(core.A, core.Under), view.Cards(core.B, core.Under))
	for _, zone := range view.Rulebook().Zones() {
		cards = slices.Concat(cards, view.Cards(core.A, zone.Zone), view.Cards(core.B, zone.Zone))
	}
	return cards
}

func (t *tally) count(u *inside.Use) {
	kind := core.EventKind(u.Kind)
	switch kind {
	case core.Mulliganed:
		t.forgetHand(core.Player(u.Player))
	case core.Activated, core.Triggered:
		t.fired[u.Ability]++
	}
	if u.Card < 0 {
		return
	}
	i := 2*int(u.Card) + int(u.Player)
	switch row := &t.rows[i]; kind {
	case core.Drew:
		if row.drawnNow++; row.drawnNow == 1 {
			t.drawn = append(t.drawn, i)
		}
	case core.Summoned:
		row.summoned++
	case core.Activated:
		row.activated++
	case core.Triggered:
		row.triggered++
	}
}

// creditDraws closes a game's account of the cards that were drawn.
func (t *tally) creditDraws(winner core.Player) {
	for _, i := range t.drawn {
		if row := &t.rows[i]; row.drawnNow > 0 {
			row.drawn, row.drawnNow = row.drawn+row.drawnNow, 0
			row.gamesDrawn++
			if core.Player(i&1) == winner {
				row.winsDrawn++
			}
		}
	}
	t.drawn = t.drawn[:0]
}

// forgetHand takes back an opening hand that was redrawn, since it had no part in the game.
func (t *tally) forgetHand(p core.Player) {
	for _, i := range t.drawn {
		if core.Player(i&1) == p {
			t.rows[i].drawnNow = 0
		}
	}
}

func (t *tally) merge(o *tally) error {
	for _, f := range o.faults {
		t.faults.add(f)
	}
	switch {
	case o.rules == nil:
		return nil
	case t.rules == nil:
		t.bind(o.rules)
		t.census = o.census
	case t.rules != o.rules:
		return errRulebooks
	}
	t.timed = append(t.timed, o.timed...)
	t.firstWins += o.firstWins
	t.decisions += o.decisions
	for i, n := range o.wins {
		t.wins[i] += n
	}
	for i, n := range o.turns {
		bump(&t.turns, i, n)
	}
	for i, n := range o.endings {
		bump(&t.endings, i, n)
	}
	for i, n := range o.fired {
		t.fired[i] += n
	}
	t.census = min(t.census, o.census)
	for i, from := range o.rows {
		row := &t.rows[i]
		if t.census == o.census {
			row.copies = from.copies
		}
		row.drawn += from.drawn
		row.summoned += from.summoned
		row.activated += from.activated
		row.triggered += from.triggered
		row.gamesDrawn += from.gamesDrawn
		row.winsDrawn += from.winsDrawn
	}
	return nil
}
