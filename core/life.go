package core

import "github.com/jutsu/jutsu/core/effect"

func (g *Game) loseLife(h *happening) {
	h.kind, h.card = effect.LifeLost, ref{}
	if h.amount == 0 || h.cause != effect.ByCost && g.replaced(h, nil) {
		return
	}
	g.changeLife(LifeLost, h, -h.amount).cause = h.cause
	g.fire(h)
}

func (g *Game) gainLife(h happening) {
	h.kind, h.card = effect.LifeGained, ref{}
	if h.amount <= 0 || g.barred(h.player, effect.GainLife) || g.replaced(&h, nil) {
		return
	}
	g.changeLife(LifeGained, &h, h.amount)
	g.fire(&h)
}

func (g *Game) changeLife(kind EventKind, h *happening, by int32) *logEntry {
	s := &g.seats[h.player]
	s.life = saturate(int64(s.life) + int64(by))
	g.touch()
	e := g.emit(kind, h.player)
	e.amount, e.total = h.amount, s.life
	return e
}
