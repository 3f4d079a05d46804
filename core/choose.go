package core

import "github.com/jutsu/jutsu/core/effect"

// choose performs the verbs that ask a player a question.
func (g *Game) choose(p Player, op *effect.Op) int32 {
	f := &g.frame
	switch op.Code {
	case effect.OpPick:
		options := make([]Option, len(op.Words))
		for i, word := range op.Words {
			options[i] = Option{Label: word, Legal: true}
		}
		return int32(g.askOption(f, p, OptionQuestion, op.Text, options))
	case effect.OpMay:
		return truth(g.askYesNo(f, p, op.Text, true))
	case effect.OpMayPay:
		paid := g.askYesNo(f, p, op.Text, g.canPay(f, p, op.Cost))
		if paid {
			g.pay(f)
		}
		return truth(paid)
	}
	from := len(g.pool)
	cards, origin := g.cardsOf(op.Cards), g.group(op.Cards)
	if op.Filter != nil {
		g.findAll(f, op.Filter)
		cards, origin = g.pool[from:], g.originOf(op.Filter)
	}
	d := g.demandOf(p, cards, origin, op.N, op.Max)
	g.pool = g.pool[:from]
	if op.Code == effect.OpOrder {
		g.askOrder(p, op.Text, d)
	} else if op.Max > 0 {
		g.askCards(f, p, CardQuestion, op.Text, d)
	}
	return g.hold(from, group{hidden: origin.hidden})
}

// demandOf asks for as many of some cards as exist. The chooser sees their own cards, and those
// that were sifted by their faces; the opponent's other hidden cards are picked blind.
func (g *Game) demandOf(chooser Player, cards []ref, origin group, least, most int32) *demand {
	d := &g.targets
	d.reset()
	d.hidden, d.search = origin.hidden, origin.search
	d.parts = append(d.parts, quota{min: least, max: most})
	for _, r := range cards {
		if r, ok := g.present(r); ok {
			c := &g.cards[r.ix]
			d.offer(r, origin.sifted || c.owner == chooser && c.zone == Deck)
		}
	}
	return d
}

// announce says which cards were chosen, where everyone can see them.
func (g *Game) announce(p Player, picked []ref) {
	for _, r := range picked {
		if from := g.cards[r.ix].zone; !g.rules.hiddenZones.Has(effect.Zone(from)) {
			e := g.emitAbout(Chose, r)
			e.player, e.from = p, from
		}
	}
}

// askOrder adds the cards to the pool in the player's order, which the opponent does not learn.
func (g *Game) askOrder(p Player, prompt string, d *demand) {
	n := int32(len(d.cards))
	if n == 0 {
		return
	}
	d.parts[0] = quota{min: n, max: n}
	d.search = [2]bool{}
	for _, r := range g.askCards(&g.frame, p, OrderQuestion, prompt, d) {
		if c := &g.cards[r.ix]; n > 1 {
			c.known &^= only(p^1) &^ g.lookers(c.owner, c.zone)
		}
	}
}

// discard lets a player pick the cards from their own hand, and adds them to the pool.
func (g *Game) discard(p Player, n int32) {
	if n == 0 {
		return
	}
	from, base := len(g.pool), len(g.departures)
	for _, ix := range g.zone(p, Hand) {
		g.pool = append(g.pool, g.refTo(ix))
	}
	d := g.demandOf(p, g.pool[from:], group{hidden: true}, n, n)
	g.pool = g.pool[:from]
	for _, r := range g.askCards(&g.frame, p, CardQuestion, "Discard", d) {
		g.departures = append(g.departures, departure{card: r, by: g.frame.source, to: Trash, cause: effect.ByEffect})
	}
	g.pool = g.pool[:from]
	g.depart(base)
}
