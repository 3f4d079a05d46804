package sim

import (
	"math"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// twin is the unchanged game of a seed, as far as the changed ones can share it.
type twin struct {
	decisions []decision
	shown     map[string]int // the turn in which each card first showed, by its id
}

type decision struct {
	move    core.Move
	options int
}

func (t *twin) forget() {
	t.decisions = t.decisions[:0]
	clear(t.shown)
}

// record notes the cards that start outside the decks, and gives players who note their moves.
func (t *twin) record(start core.View, a, b core.Chooser) (core.Chooser, core.Chooser) {
	for _, card := range everyCard(start) {
		if card.Ref.Zone != core.Deck {
			t.show(card.Printed, 0)
		}
	}
	t.noteEvents(start)
	return &recorder{t, a}, &recorder{t, b}
}

// noteEvents finds the turn in which each card was first part of an event.
func (t *twin) noteEvents(view core.View) {
	turn := 0
	for e := range view.Events() {
		if e.Kind == core.TurnStarted {
			turn = e.Amount
		}
		t.show(e.Card.Printed, turn)
		t.show(e.Other.Printed, turn)
	}
}

func (t *twin) show(card *core.Definition, turn int) {
	if card == nil {
		return
	}
	if _, seen := t.shown[card.ID]; !seen {
		t.shown[card.ID] = turn
	}
}

type recorder struct {
	twin *twin
	bot  core.Chooser
}

func (r *recorder) Choose(view core.View, moves []core.Move) core.Move {
	m := r.bot.Choose(view, moves)
	r.twin.decisions = append(r.twin.decisions, decision{m, len(moves)})
	return m
}

// repeat gives players who make the twin's moves until one of these cards shows.
func (t *twin) repeat(cards []string, a, b core.Chooser) (core.Chooser, core.Chooser) {
	e := &echo{bots: [2]core.Chooser{a, b}, ahead: t.decisions, until: math.MaxInt}
	for _, id := range cards {
		if turn, seen := t.shown[id]; seen {
			e.until = min(e.until, turn)
		}
	}
	return e, e
}

// echo plays both seats of a changed game.
type echo struct {
	bots  [2]core.Chooser
	ahead []decision
	until int // the turn from which the bots decide
}

func (e *echo) Choose(view core.View, moves []core.Move) core.Move {
	// A card that has not shown can still change the choice, as it does in a search of the deck.
	if len(e.ahead) > 0 && view.Turn() < e.until && e.ahead[0].options == len(moves) && slices.Contains(moves, e.ahead[0].move) {
		m := e.ahead[0].move
		e.ahead = e.ahead[1:]
		return m
	}
	e.ahead = nil
	return e.bots[view.Viewer()].Choose(view, moves)
}
