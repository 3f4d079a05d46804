package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// ability is an ability as a card has it.
type ability struct {
	*effect.Ability
	// via tells copies of it apart: the stamp of the effect that gave it, the serial of the card that it
	// is inherited from, or 0 if it is the card's own.
	via uint32
}

// abilitiesOf lists a card's abilities of one kind that work where it is.
func (g *Game) abilitiesOf(ix cardIx, kind effect.Kind) []ability {
	s := snapshot{g.current(ix), &g.cards[ix]}
	all := g.everyAbility(s.characteristics, kind)
	for _, a := range all {
		if !g.works(a, s) {
			return g.onlyWorking(all, s)
		}
	}
	return all
}

func (g *Game) onlyWorking(all []ability, s snapshot) (working []ability) {
	for _, a := range all {
		if g.works(a, s) {
			working = append(working, a)
		}
	}
	return working
}

// everyAbility lists the abilities of one kind, those of keywords last. A negated card has none.
func (g *Game) everyAbility(c *characteristics, kind effect.Kind) []ability {
	if c.Negated {
		return nil
	}
	all := c.abilities[kind]
	for keywords := c.Keywords & g.book.KeywordsWith[kind]; keywords != 0; keywords &= keywords - 1 {
		for _, a := range g.book.Keywords[bits.TrailingZeros64(uint64(keywords))].Abilities {
			if a.Kind == kind {
				all = append(slices.Clip(all), ability{Ability: a})
			}
		}
	}
	return all
}

// works reports whether an ability works where a card lies. The move decides where a support may come from.
func (g *Game) works(a ability, s snapshot) bool {
	switch {
	case a.Kind == effect.SupportAbility:
		return !s.faceUp
	case a.Zones == 0:
		return g.isInPlay(s.zone)
	}
	return g.within(a.Zones, s.zone, s.Type) && (s.zone != Support || s.faceUp)
}

// turnUse records that a once-per-turn ability is spent.
type turnUse struct {
	serial, via uint32
	ability     int32
}

// gameUse records that a once-per-game ability is spent, for a player and a card's id.
type gameUse struct {
	ability int32
	card    defIx
	player  Player
}

// checkUses fails an ability that may be used only once, and has been.
func (g *Game) checkUses(f *frame) (failed check.Failed) {
	if f.ab.OncePerTurn && slices.Contains(g.turnUses, g.turnUseOf(f.ab, f.controller, f.source.serial, f.via)) {
		failed.Add(check.OncePerTurn)
	}
	if f.ab.OncePerGame && slices.Contains(g.gameUses, g.gameUseOf(f)) {
		failed.Add(check.OncePerGame)
	}
	return failed
}

func (g *Game) markUsed(f *frame) {
	if f.ab.OncePerTurn {
		g.turnUses = append(g.turnUses, g.turnUseOf(f.ab, f.controller, f.source.serial, f.via))
	}
	if f.ab.OncePerGame {
		g.gameUses = append(g.gameUses, g.gameUseOf(f))
	}
	if f.via != 0 {
		g.spendUse(f.via)
	}
}

// turnUseOf ties a use to the card. A support's card always changes zone, so its use is the player's.
func (g *Game) turnUseOf(a *effect.Ability, p Player, serial, via uint32) turnUse {
	if a.Kind == effect.SupportAbility {
		serial, via = g.cards[g.rulesCard(p)].serial, 0
	}
	return turnUse{serial, via, a.ID}
}

// gameUseOf ties a use to the card's id. An inherited ability's is that of its own card, whatever the host.
func (g *Game) gameUseOf(f *frame) gameUse {
	if f.ab.Inherited {
		return gameUse{f.ability, defIx(g.book.Card(f.ab.Owner).Index), f.controller}
	}
	return gameUse{f.ability, defIx(g.defs[f.source.face].Index), f.controller}
}
