package core

import (
	"errors"
	"strings"
)

// ReloadError says why a rulebook cannot take over a game: it drops what the position refers to.
type ReloadError struct {
	Missing []string // each in words, such as "the card N-009 Kakashi Hatake"
}

func (e *ReloadError) Error() string {
	return "the game still uses " + strings.Join(e.Missing, ", ") + ", which the new pack lacks; put that back, or take it out of the game first"
}

// Reload goes on with another rulebook, between any two moves. Numbers, scripts, keywords and
// settings apply at once, and K.O.s and losses are then checked. Damage, counters, once-per-turn uses
// and the numbers of resolved effects stay, and a smaller zone keeps its cards.
//
// It is all or nothing: after ErrQuestionOpen, a *ReloadError or a *Fault, the game is as it was.
func (g *Game) Reload(r *Rulebook) error {
	if r == nil {
		return errors.New("a reload needs a rulebook")
	}
	if g.asking {
		return ErrQuestionOpen
	}
	return g.atomically(func() error {
		t := translator{g: g, old: g.book, oldRules: g.rules, oldDefs: g.defs}
		g.dropMemory()
		g.useRulebook(r, &r.faces)
		t.translate()
		if len(t.missing) > 0 {
			return &ReloadError{Missing: t.missing}
		}
		g.begin(&Move{Kind: recheck})
		if fault := g.guard((*Game).survey); fault != nil {
			return fault
		}
		g.begin(&Move{Kind: recheck})
		return g.run()
	})
}
