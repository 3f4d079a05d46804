package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

// Sim is the report of one run.
type Sim struct {
	*sim.Result
	Setting
}

func ended(r *sim.Result) int { return r.Games - r.Errors }

func (s Sim) outline() outline {
	o := outline{Title: s.DeckA + " against " + s.DeckB, Lead: s.lead(s.Result, "game")}
	if ended(s.Result) == 0 {
		o.Lead = append(o.Lead, "No game reached its end, so there are no results.")
	} else {
		o.Sections = []section{s.wins(), s.length(), s.endings(), s.cards(core.A), s.cards(core.B), s.idle()}
	}
	o.Sections = append(o.Sections, s.troubles()...)
	return o
}

func (s Sim) wins() section {
	t := &table{Head: []string{"", "games", "rate", "95% interval"}, Words: 1, Mark: 0.5, Rates: true}
	rate := func(name string, n int, e sim.Estimate) { t.add(&e, name, grouped(n), percent(e.Value), percents(e)) }
	rate("A wins", s.WinsA, s.WinRateA)
	rate("B wins", s.WinsB, s.WinRateB)
	rate("First player wins", s.FirstPlayerWins, s.FirstPlayerWinRate)
	drawRate := float64(s.Draws) / float64(ended(s.Result))
	t.add(nil, "Draws", grouped(s.Draws), percent(drawRate), "")
	if s.Errors > 0 {
		t.add(nil, "Errors", grouped(s.Errors), "", "")
	}
	stronger := "These games cannot tell which side is stronger."
	switch even := (1 - drawRate) / 2; {
	case s.WinRateA.Low > even:
		stronger = "A is the stronger side."
	case s.WinRateB.Low > even:
		stronger = "B is the stronger side."
	}
	edge, verdict := s.FirstPlayerEdge, "these games cannot tell it from none"
	if edge.Low > 0 {
		verdict = "it is better to go first"
	} else if edge.High < 0 {
		verdict = "it is better to go second"
	}
	return section{Title: "Wins", Table: t, Note: caveat(s.Result), Text: []string{
		stronger,
		fmt.Sprintf("The first player's edge over the second is %s points (%s): %s.", points(edge.Value), pointRange(edge), verdict),
	}}
}

// maxColumns is the most columns in the chart of lengths. Beyond it, a column holds several turns.
const maxColumns = 24

func (s Sim) length() section {
	n := ended(s.Result)
	// turnAt is the turn by which this share of the games has ended.
	turnAt := func(share float64) int {
		sum := 0
		return slices.IndexFunc(s.Turns, func(games int) bool {
			sum += games
			return sum > 0 && float64(sum) >= share*float64(n)
		})
	}
	shortest, longest := turnAt(0), turnAt(1)
	c := &chart{X: "last turn", Y: "share of games", Columns: true}
	width := (longest-shortest)/maxColumns + 1
	for from := shortest; from <= longest; from += width {
		to, games := min(from+width-1, longest), 0
		for _, count := range s.Turns[from : to+1] {
			games += count
		}
		label := strconv.Itoa(from)
		if to > from {
			label += "-" + strconv.Itoa(to)
		}
		c.Points = append(c.Points, point{label, sim.Estimate{Value: float64(games) / float64(n)}})
	}
	return section{Title: "Length", Chart: c, Text: []string{fmt.Sprintf(
		"A game lasts %.1f turns on average, counting each player's, with %.0f decisions. The median is %d, and nine games in ten last %d to %d.",
		s.MeanTurns, float64(s.Decisions)/float64(n), turnAt(0.5), turnAt(0.05), turnAt(0.95))}}
}

func (s Sim) endings() section {
	words := map[string]string{
		core.OutOfLife.String(): "Out of Life", core.OutOfCards.String(): "Out of cards", core.Conceded.String(): "Conceded",
		core.TurnLimit.String(): "Turn limit", core.MoveLimit.String(): "Move limit",
	}
	t := &table{Head: []string{"", "games", "share"}, Words: 1}
	for _, ending := range slices.SortedFunc(maps.Keys(s.Endings), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.Endings[b], s.Endings[a]), cmp.Compare(a, b))
	}) {
		n := s.Endings[ending]
		t.add(nil, cmp.Or(words[ending], ending), grouped(n), percent(float64(n)/float64(ended(s.Result))))
	}
	return section{Title: "How games end", Table: t}
}

func (s Sim) cards(p core.Player) section {
	deck, overall := s.DeckA, s.WinRateA
	if p == core.B {
		deck, overall = s.DeckB, s.WinRateB
	}
	t := &table{Head: []string{"", "drawn", "summoned", "activated", "won if drawn", "95% interval"}, Words: 1, Mark: overall.Value, Rates: true}
	cards := slices.DeleteFunc(slices.Clone(s.Cards), func(c sim.CardStats) bool { return c.Player != p })
	perGame := func(times int) string {
		mean := float64(times) / float64(ended(s.Result))
		if times > 0 && mean < 0.005 {
			return "<0.01"
		}
		return fmt.Sprintf("%.2f", mean)
	}
	for _, c := range cards {
		cells := []string{c.ID + " " + c.Name, perGame(c.Drawn), perGame(c.Summoned), perGame(c.Activated)}
		if e := c.WinRateWhenDrawn; c.GamesDrawn > 0 {
			t.add(&e, append(cells, percent(e.Value), percents(e))...)
		} else {
			t.add(nil, append(cells, "", "")...)
		}
	}
	return section{Title: fmt.Sprintf("%s's cards: %s", p, deck), Table: t, Note: fmt.Sprintf(
		"Counts are for an average game. %s wins %s of all games. \"Won if drawn\" is not what a card is worth: `jutsu rank` measures that.",
		p, percent(overall.Value))}
}

func (s Sim) idle() section { return hardlyUsed(s.HardlyUsed, ended(s.Result)) }
