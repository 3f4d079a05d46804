package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

// Rank is the report of what each card is worth.
type Rank struct {
	Cards []Worth `json:"cards"` // the best first
	BotA  string  `json:"bot_a"`
	BotB  string  `json:"bot_b"`
	Games int     `json:"games"` // seeds, each played with every card and without each
	Seed  uint64  `json:"seed"`
	Setting
	HardlyUsed []sim.Disuse `json:"hardly_used"`
	Base       *sim.Result  `json:"base"`
}

// Worth is what one player's copies of a card add to that player's win rate.
type Worth struct {
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Player core.Player `json:"player"`
	Copies int         `json:"copies"`
	Delta  float64     `json:"delta"` // with the card, minus without
	Low    float64     `json:"low"`
	High   float64     `json:"high"`
	Pairs  int         `json:"pairs"`
}

// NewRank measures some cards, given for each the comparison with the games in which it is dead.
func NewRank(setting Setting, cards []Worth, without []sim.Comparison) Rank {
	base := without[0].Base
	r := Rank{Cards: slices.Clone(cards), BotA: base.BotA, BotB: base.BotB, Games: base.Games, Seed: base.Seed, Setting: setting, HardlyUsed: base.HardlyUsed, Base: base}
	for i, c := range without {
		w := &r.Cards[i]
		loss := c.WinRateAmong(w.Player, len(cards))
		w.Delta, w.Low, w.High, w.Pairs = 0-loss.Value, 0-loss.High, 0-loss.Low, c.Pairs // "0-" keeps a zero unsigned
	}
	slices.SortStableFunc(r.Cards, func(a, b Worth) int { return cmp.Compare(b.Delta, a.Delta) })
	return r
}

func (w Worth) estimate() sim.Estimate { return sim.Estimate{Value: w.Delta, Low: w.Low, High: w.High} }

func (w Worth) title() string { return fmt.Sprintf("%s's %s %s", w.Player, w.ID, w.Name) }

func (r Rank) outline() outline {
	o := outline{Title: "What each card is worth: " + r.DeckA + " against " + r.DeckB, Lead: r.lead(r.Base, "seed")}
	if ended(r.Base) == 0 {
		o.Lead = append(o.Lead, "No game reached its end, so there are no results.")
	} else {
		o.Sections = []section{r.worths(), hardlyUsed(r.HardlyUsed, ended(r.Base))}
	}
	o.Sections = append(o.Sections, r.troubles()...)
	return o
}

func (r Rank) worths() section {
	t := &table{Head: []string{"", "copies", "worth", "95% interval"}, Words: 1}
	var harmful []string
	for _, w := range r.Cards {
		e := w.estimate()
		t.add(&e, w.title(), grouped(w.Copies), points(w.Delta), pointRange(e))
		if w.High < 0 {
			harmful = append(harmful, w.title())
		}
	}
	s := section{Title: "What each card is worth", Table: t, Text: []string{fmt.Sprintf(
		"With every card, A wins %s and B %s. A card's worth is the points of win rate that its player loses when its copies are dead cards.",
		percent(r.Base.WinRateA.Value), percent(r.Base.WinRateB.Value))}}
	if top := r.Cards[0]; top.Low > 0 {
		s.Text = append(s.Text, fmt.Sprintf("%s comes first, at %s points (%s).", top.title(), points(top.Delta), pointRange(top.estimate())))
	} else {
		s.Text = append(s.Text, "These games cannot tell the first card's worth from none.")
	}
	if len(harmful) > 0 {
		s.Text = append(s.Text, "The bots do better with a dead card than with "+listed(harmful, "or")+".")
	}
	s.Note = fmt.Sprintf("The intervals allow for the %s: 95 times in 100, all of them hold. Leaders are not ranked. %s",
		counted(len(r.Cards), "comparison"), caveat(r.Base))
	return s
}
