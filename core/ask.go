package core

import "slices"

// askCards asks for a whole demand, and adds the picks to the pool.
func (g *Game) askCards(f *frame, p Player, kind QuestionKind, prompt string, d *demand) []ref {
	d.lower()
	g.question.open(f, p, kind, prompt)
	picked := g.askDemand(f, d)
	if kind == CardQuestion {
		g.announce(p, picked)
	}
	g.shuffleSearched(p, d, picked)
	return picked
}

// askPart asks for one of an ability's targets. What is picked cannot be another of them.
func (g *Game) askPart(f *frame, prompt string, d *demand, part int) []ref {
	q := &g.question
	q.open(f, f.controller, TargetQuestion, prompt)
	q.part, q.continues = part, part < len(d.parts)-1
	picked := g.askDemand(f, d)
	if !q.continues {
		return picked
	}
	d.parts[part] = quota{}
	for i := range d.cards {
		if d.cards[i].fits &^= 1 << part; slices.ContainsFunc(picked, d.cards[i].card.is) {
			d.cards[i].fits = 0
		}
	}
	return picked
}

// askDemand asks the question that has been opened. One without candidates is not asked, unless it
// looks in a hidden zone, where skipping it would give something away.
func (g *Game) askDemand(f *frame, d *demand) []ref {
	q := &g.question
	q.demand.copyFrom(d)
	if _, most := q.bounds(); most == 0 && !d.hidden {
		return nil
	}
	g.show(q.player, d)
	base := len(g.pool)
	for _, i := range g.ask(f) {
		g.pool = append(g.pool, g.refTo(d.cards[i].card.ix))
	}
	return g.pool[base:]
}

// show lets the chooser see the candidates that they may, and the whole of a deck that they search.
func (g *Game) show(p Player, d *demand) {
	for i := range d.cards {
		if c := &d.cards[i]; c.shown {
			g.cards[c.card.ix].known &^= adrift
			g.learn(c.card.ix, only(p))
		}
	}
	for owner, searched := range d.search {
		if searched {
			for _, ix := range g.zone(Player(owner), Deck) {
				g.cards[ix].known = g.cards[ix].known&^adrift | only(p)
			}
		}
	}
}

// shuffleSearched shuffles each deck that was searched, whatever was chosen.
func (g *Game) shuffleSearched(chooser Player, d *demand, picked []ref) {
	for owner, searched := range d.search {
		if !searched {
			continue
		}
		g.shuffleByEffect(Player(owner))
		for _, r := range picked {
			if c := &g.cards[r.ix]; c.zone == Deck && c.owner == Player(owner) {
				c.known, g.drifting = adrift|only(chooser), true
			}
		}
	}
}

// askOptions asks for n of the options, in order.
func (g *Game) askOptions(f *frame, p Player, kind QuestionKind, prompt string, options []Option, n int) []uint16 {
	q := &g.question
	q.open(f, p, kind, prompt)
	q.options = options
	q.demand.reset()
	q.demand.parts = append(q.demand.parts, quota{min: int32(n), max: int32(n)})
	for _, o := range options {
		c := candidate{}
		if o.Legal {
			c.fits = 1
		}
		q.demand.cards = append(q.demand.cards, c)
	}
	return g.ask(f)
}

// askOption asks for one option. If the game has ended, the answer is the last.
func (g *Game) askOption(f *frame, p Player, kind QuestionKind, prompt string, options []Option) int {
	picks := g.askOptions(f, p, kind, prompt, options, 1)
	if len(picks) == 0 {
		return len(options) - 1
	}
	e := g.emitLink(Chose, &f.link)
	e.player, e.detail = p, g.log.keep(&options[picks[0]].Label)
	return int(picks[0])
}

var (
	yesOrNo = []Option{{Label: "yes", Legal: true}, {Label: "no", Legal: true}}
	onlyNo  = []Option{{Label: "yes"}, {Label: "no", Legal: true}}
)

func (g *Game) askYesNo(f *frame, p Player, prompt string, possible bool) bool {
	options := yesOrNo
	if !possible {
		options = onlyNo
	}
	return g.askOption(f, p, YesNoQuestion, prompt, options) == 0
}
