package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
)

// Compare is the report of one change, or of a sweep. A sweep's own Step is its last.
type Compare struct {
	Step
	BotA  string `json:"bot_a"`
	BotB  string `json:"bot_b"`
	Games int    `json:"games"` // seeds, each played with and without the change
	Setting
	SweepKey string `json:"sweep_key,omitempty"`
	Sweep    []Step `json:"sweep,omitempty"`
}

// Step is one changed pack, measured against the pack as it is.
type Step struct {
	Delta     float64  `json:"delta"` // in A's win rate
	DeltaLow  float64  `json:"delta_low"`
	DeltaHigh float64  `json:"delta_high"`
	Verdict   string   `json:"verdict"`
	Change    string   `json:"change"`          // as it was asked for
	Value     any      `json:"value,omitempty"` // in a sweep
	Changes   []string `json:"changes"`         // what differs between the packs
	sim.Comparison
}

// NewStep reads a comparison. If nothing differs between the packs, then chance has no part, and the
// intervals are exactly zero.
func NewStep(change string, changes []string, c sim.Comparison) Step {
	nothing := len(changes) == 0 && c.Gained+c.Lost == 0 && c.Turns == sim.Estimate{}
	if nothing {
		c.WinRateA, c.FirstPlayerWinRate = sim.Estimate{}, sim.Estimate{}
	}
	d := c.WinRateA
	s := Step{Delta: d.Value, DeltaLow: d.Low, DeltaHigh: d.High, Change: change, Changes: append([]string{}, changes...), Comparison: c}
	switch {
	case nothing:
		s.Verdict = "This changes nothing in the pack, so there is no difference: it is exactly zero."
	case c.Pairs == 0:
		s.Verdict = "No seed was played to the end both ways, so these games cannot tell."
	case d.Excludes(0):
		s.Verdict = fmt.Sprintf("The change %s A's win rate by %.1f points (95%% interval %s).",
			direction(d, "raises", "lowers"), 100*math.Abs(d.Value), pointRange(d))
	default:
		s.Verdict = fmt.Sprintf("These games cannot tell whether the change helps or hurts A: its win rate moves by %s points (95%% interval %s). Four times the games would about halve that interval.",
			points(d.Value), pointRange(d))
	}
	return s
}

// NewCompare reports the steps of a sweep over a key, or with no key a single step.
func NewCompare(setting Setting, key string, steps []Step) Compare {
	last := steps[len(steps)-1]
	c := Compare{Step: last, BotA: last.Base.BotA, BotB: last.Base.BotB, Games: last.Base.Games, Setting: setting, SweepKey: key}
	if key != "" {
		c.Sweep = steps
	}
	return c
}

func direction(e sim.Estimate, up, down string) string {
	switch {
	case e.Low > 0:
		return up
	case e.High < 0:
		return down
	case e == sim.Estimate{}:
		return "same"
	}
	return "cannot tell"
}

func (c Compare) outline() outline {
	o := outline{Title: "What " + c.Change + " does", Lead: c.lead(c.Base, "seed")}
	if c.SweepKey != "" {
		o.Title, o.Sections = "What "+c.SweepKey+" does", c.sweep()
	} else {
		o.Sections = c.single()
	}
	o.Sections = append(o.Sections, c.Failures.sections()...)
	return o
}

func (c Compare) single() []section {
	var sections []section
	if len(c.Changes) > 0 {
		sections = append(sections, section{Title: "The change", List: c.Changes})
	}
	result := section{Title: "Result", Text: []string{c.Verdict}}
	if c.Pairs == 0 {
		return append(sections, result)
	}
	t := &table{Head: []string{"", "without", "with", "difference", "95% interval", "verdict"}, Words: 1}
	rate := func(name string, without, with, d sim.Estimate) {
		t.add(&d, name, percent(without.Value), percent(with.Value), points(d.Value), pointRange(d), direction(d, "higher", "lower"))
	}
	rate("A wins", c.Base.WinRateA, c.Changed.WinRateA, c.WinRateA)
	rate("First player wins", c.Base.FirstPlayerWinRate, c.Changed.FirstPlayerWinRate, c.FirstPlayerWinRate)
	interval, verdict := signed(c.Turns.Low, 2)+" to "+signed(c.Turns.High, 2), direction(c.Turns, "longer", "shorter")
	if c.Pairs == 1 {
		interval, verdict = "", "cannot tell"
	}
	t.add(nil, "Turns", fmt.Sprintf("%.2f", c.Base.MeanTurns), fmt.Sprintf("%.2f", c.Changed.MeanTurns), signed(c.Turns.Value, 2), interval, verdict)
	result.Table, result.Note = t, caveat(c.Base)
	result.Text = append(result.Text, fmt.Sprintf("Of %s played both ways, A won %s only with the change and %s only without it.",
		counted(c.Pairs, "seed"), grouped(c.Gained), grouped(c.Lost)))
	return append(sections, result)
}

func (c Compare) sweep() []section {
	t := &table{Head: []string{c.SweepKey, "A wins", "difference", "95% interval", "turns", "verdict"}, Words: 1}
	line := &chart{X: c.SweepKey, Y: "change in A's win rate, in points"}
	var unclear []string
	for _, s := range c.Sweep {
		value, d := fmt.Sprint(s.Value), s.WinRateA
		if s.Pairs == 0 {
			t.add(nil, value, "", "", "", "", "no games")
			continue
		}
		verdict := direction(d, "higher", "lower")
		if verdict == "same" {
			verdict = "as it is"
		} else if !d.Excludes(0) {
			unclear = append(unclear, value)
		}
		t.add(&d, value, percent(s.Changed.WinRateA.Value), points(d.Value), pointRange(d), fmt.Sprintf("%.2f", s.Changed.MeanTurns), verdict)
		line.Points = append(line.Points, point{value, d})
	}
	s := section{Title: "Result", Table: t, Note: caveat(c.Base)}
	if len(line.Points) > 0 {
		s.Chart = line
		s.Text = []string{fmt.Sprintf("Each value played the same seeds as the pack as it is, with which A wins %s.", percent(c.Base.WinRateA.Value))}
	}
	if others, _, ok := strings.Cut(c.Change, ", "+c.SweepKey+"="); ok {
		s.Text = append(s.Text, "Each also has "+others+".")
	}
	if len(unclear) > 0 {
		s.Text = append(s.Text, "These games cannot tell the difference that "+strings.Join(unclear, " or ")+" makes from none.")
	}
	return []section{s}
}
