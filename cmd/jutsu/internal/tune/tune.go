package tune

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// Problem is a match-up to level.
type Problem struct {
	Pack  *scripting.Pack
	Decks [2]core.DeckList
	Only  []string // the ids of the cards that may change, or nil for all of the decks' cards
	// Config has the bots, the seed and the workers. Its Games scales the search, and its Progress is
	// told the games played, of about [Effort] times that many.
	Config sim.Config
}

// Outcome is what a search found.
type Outcome struct {
	Answers []Answer    `json:"answers"` // the best first
	Level   bool        `json:"level"`   // the match-up is level as it is
	Tried   int         `json:"tried"`   // changes
	Games   int         `json:"games"`
	Base    *sim.Result `json:"base"` // the pack as it is, on the seeds of the answers

	Cards map[string]bool `json:"-"` // those that could be changed, by id
}

// Answer is up to three changes, and how they fared on fresh seeds.
type Answer struct {
	Changes  []string     `json:"changes"` // as texts for --set
	Words    []string     `json:"words"`
	Level    bool         `json:"level"`
	WinRateA sim.Estimate `json:"win_rate_a"`
	WinRateB sim.Estimate `json:"win_rate_b"`
}

// The games of each stage, in multiples of the Config's.
const (
	openingEffort     = 2
	sieveEffort       = 5 // each of sieves
	sieves            = 3
	secondSieveEffort = 2 // of a second screening, which few searches need
	roundEffort       = 5 // each of rounds
	rounds            = 4
	confirmEffort     = 3 // each answer, and the pack as it is
	answers           = 3

	// Effort is the games of a search with one screening.
	Effort = openingEffort + sieves*sieveEffort + rounds*roundEffort + (answers+1)*confirmEffort
)

const (
	mostEdits = 3
	// levelWithin is how near to half the wins a match-up must be, to count as level.
	levelWithin = 0.02
)

// ErrNoNumbers is the error of a Problem whose cards have nothing to change.
var ErrNoNumbers = errors.New("these cards have no number or value to change")

// Search looks for answers. If the context ends first, it returns the match-up as it is, any answers that
// were being confirmed, and the context's error. With any other error the Outcome is nil.
func Search(ctx context.Context, p Problem) (*Outcome, error) {
	s := &search{Problem: p, entered: map[string]bool{}, out: &Outcome{Answers: []Answer{}, Cards: map[string]bool{}}}
	s.Config.NewGame = s.factory(p.Pack)
	base, err := sim.Run(ctx, s.stage(openingEffort*p.Config.Games, 1))
	if s.out.Base = base; base == nil {
		return nil, err
	}
	s.out.Games = base.Games
	s.base.add(base)
	knobs := s.knobs()
	switch {
	case err != nil || s.base.games == 0:
		return s.out, err
	case len(knobs) == 0:
		return nil, ErrNoNumbers
	case math.Abs(s.base.lead()) <= levelWithin*3/4:
		s.out.Level = true
		return s.out, nil
	}
	if err = s.screen(ctx, knobs, &s.base, sieveEffort); err == nil {
		err = s.race(ctx, knobs)
	}
	if err == nil {
		err = s.confirm(ctx)
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	return s.out, err
}

// search is a Problem under way.
type search struct {
	Problem
	base    trial           // the pack as it is
	helpful []slope         // the knobs that passed a screening
	pool    []*trial        // the answers in the race
	entered map[string]bool // the keys of all that the pool has held
	stages  uint64
	out     *Outcome
}

func (s *search) factory(pack *scripting.Pack) sim.Factory {
	return func(seed uint64, first core.Player) (*core.Game, error) {
		return pack.NewGame(core.Setup{A: s.Decks[core.A], B: s.Decks[core.B], Seed: seed, First: first})
	}
}

// knobs lists the numbers of the cards that played, tokens included.
func (s *search) knobs() []*knob {
	holders := map[string][2]bool{}
	var ids []string
	for _, card := range s.out.Base.Cards {
		held, known := holders[card.ID]
		if !known && (s.Only == nil || slices.Contains(s.Only, card.ID)) {
			ids = append(ids, card.ID)
		}
		held[card.Player] = true
		holders[card.ID] = held
	}
	var knobs []*knob
	for _, id := range ids {
		s.out.Cards[id] = true
		knobs = append(knobs, knobsOf(s.Pack, s.Pack.Rulebook().Card(id), holders[id])...)
	}
	return knobs
}

// confirm plays the best few on fresh seeds, in full, so that `sim` gives the same figures.
func (s *search) confirm(ctx context.Context) error {
	var best []*trial
	var factories []sim.Factory
	for _, t := range s.leaders(len(s.pool), 1) {
		if len(best) == answers || math.Abs(t.lead()) >= math.Abs(s.base.lead()) {
			continue
		}
		if pack, ok := s.load(t); ok {
			best, factories = append(best, t), append(factories, s.factory(pack))
		}
	}
	if len(best) == 0 {
		return nil
	}
	results, err := sim.Compare(ctx, s.stage(confirmEffort*s.Config.Games, len(best)+1), factories...)
	if len(results) == 0 || results[0].Pairs == 0 {
		return err
	}
	s.out.Base = results[0].Base
	s.out.Games += (len(best) + 1) * s.out.Base.Games
	for i, t := range best {
		t.add(results[i].Changed)
		t.confirmed = results[i].Changed
	}
	// Among answers that are well within level, the smallest is best. Otherwise it is the nearest.
	miss := func(t *trial) float64 { return max(math.Abs(t.lead()), levelWithin/2) }
	slices.SortStableFunc(best, func(a, b *trial) int {
		return cmp.Or(cmp.Compare(miss(a), miss(b)), cmp.Compare(a.edits.size(), b.edits.size()))
	})
	for _, t := range best {
		var fresh tally
		fresh.add(t.confirmed)
		s.out.Answers = append(s.out.Answers, Answer{
			Changes: t.edits.each(edit.assignment), Words: t.edits.each(edit.words),
			Level:    math.Abs(fresh.lead()) <= max(levelWithin, 2*fresh.doubt()),
			WinRateA: t.confirmed.WinRateA, WinRateB: t.confirmed.WinRateB,
		})
	}
	return err
}
