package core

import "github.com/jutsu/jutsu/core/effect"

func (g *Game) battleDamage(h *happening) {
	h.kind, h.cause, h.player = effect.BattleDamage, effect.ByBattle, g.cards[h.card.ix].controller
	if !g.live(h.card) || g.replaced(h, nil) {
		return
	}
	if h.amount > 0 {
		g.fire(h)
	}
	g.damage(h)
}

// takesDamage reports whether a card is a Leader, on the field, or elsewhere in play with HP.
func (g *Game) takesDamage(r ref) bool {
	z := g.cards[r.ix].zone
	return g.live(r) && (z == Leader || z == Field || g.isCharacterZone(z) && g.current(r.ix).Prints(effect.HP))
}

// damage marks a Character, or comes off a Leader's Life.
func (g *Game) damage(h *happening) {
	h.kind, h.player = effect.Damaged, g.cards[h.card.ix].controller
	if h.amount == 0 || !g.takesDamage(h.card) || g.replaced(h, nil) {
		return
	}
	c := &g.cards[h.card.ix]
	if c.zone == Leader {
		g.fire(h)
		g.loseLife(h)
		return
	}
	c.damage = saturate(int64(c.damage) + int64(h.amount))
	g.touchHP()
	g.hits = append(g.hits, *h)
	e := g.emitBetween(Damaged, h.card, h.by)
	e.amount, e.total, e.cause = h.amount, c.damage, h.cause
	g.fire(h)
}

func (g *Game) heal(ix cardIx, n int32) {
	c := &g.cards[ix]
	n = min(n, c.damage)
	if n > 0 {
		c.damage -= n
		g.touch()
		e := g.emitAbout(Healed, g.refTo(ix))
		e.amount, e.total = n, c.damage
	}
}

func (g *Game) healAll() {
	if g.unhurt {
		return
	}
	g.unhurt = !g.rules.plain
	for p := A; p <= B; p++ {
		for _, ix := range g.inPlay(p) {
			if n := g.cards[ix].damage; n > 0 {
				g.heal(ix, n)
			}
		}
	}
}
