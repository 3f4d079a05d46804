package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/jutsu/jutsu/core/sim"
)

// Compare is the report of one change, or of a sweep. A sweep's own Step is its last.
type Compare struct {
	Step
	BotA  string `json:"bot_a"`
	BotB  string `json:"bot_b"`
	Games int    `json:"games"` // seeds, each played with and without the change
	Setting
	// Reading says how the folder of --with-pack was read.
	Reading  *Reading `json:"with_pack,omitempty"`
	SweepKey string   `json:"sweep_key,omitempty"`
	// SweepCard is the id and the name of the card that SweepKey belongs to, if any.
	SweepCard string `json:"sweep_card,omitempty"`
	Sweep     []Step `json:"sweep,omitempty"`
}

// Reading is one of the ways to read another pack's folder.
type Reading struct {
	As    string `json:"as"`    // "version" or "patch"
	Words string `json:"words"` // what that means, and why it was chosen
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
	// HardlyUsed lists what the change touches, and the bots hardly used with it or without it.
	HardlyUsed []sim.Disuse `json:"hardly_used"`
	// Unplayed lists the changed cards that had no part in any game.
	Unplayed []string `json:"unplayed"`
	sim.Comparison
}

// NewStep reads a comparison. If nothing differs between the packs, then chance has no part, and the
// intervals are exactly zero.
func NewStep(change string, changes []string, concerns []Concern, c sim.Comparison) Step {
	nothing := len(changes) == 0 && c.Gained+c.Lost == 0 && c.Turns.Value == 0
	if nothing {
		c.WinRateA, c.FirstPlayerWinRate, c.Turns = sim.Estimate{}, sim.Estimate{}, sim.Estimate{}
	}
	d := c.WinRateA
	s := Step{Delta: d.Value, DeltaLow: d.Low, DeltaHigh: d.High, Change: change, Changes: append([]string{}, changes...), Comparison: c}
	s.HardlyUsed, s.Unplayed = disused(concerns, c)
	switch {
	case nothing:
		s.Verdict = "This changes nothing in the pack, so there is no difference: it is exactly zero."
	case c.Pairs == 0:
		s.Verdict = "No seed was played to the end both ways, so these games cannot tell."
	case d.Excludes(0):
		s.Verdict = fmt.Sprintf("The change %s A's win rate by %.1f points (95%% interval %s).",
			direction(d, "raises", "lowers"), 100*math.Abs(d.Value), pointRange(d))
	default:
		advice := "Four times the games would about halve that interval."
		if len(s.HardlyUsed)+len(s.Unplayed) > 0 {
			advice = "The bots hardly used what changed, so these games say little about it."
		}
		s.Verdict = fmt.Sprintf("These games cannot tell whether the change helps or hurts A: its win rate moves by %s points (95%% interval %s). %s",
			points(d.Value), pointRange(d), advice)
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
		o.Title, o.Sections = "What "+c.swept()+" does", c.sweep()
	} else {
		o.Sections = c.single()
	}
	if c.Reading != nil {
		o.Lead = append(o.Lead, c.Reading.Words)
	}
	o.Sections = slices.Concat(o.Sections, c.idle(), c.troubles())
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

// idle lists what the bots hardly used: in a sweep, whatever the value.
func (c Compare) idle() []section {
	// One value of a sweep may be the pack's own, which touches nothing.
	steps := slices.DeleteFunc(append(slices.Clone(c.Sweep), c.Step), func(s Step) bool { return len(s.Changes) == 0 })
	if len(steps) == 0 {
		return nil
	}
	idle, unplayed := slices.Clone(steps[0].HardlyUsed), steps[0].Unplayed
	for _, step := range steps {
		idle = slices.DeleteFunc(idle, func(d sim.Disuse) bool { return !hasDisuse(step.HardlyUsed, d) })
	}
	if len(idle)+len(unplayed) == 0 {
		return nil
	}
	s := hardlyUsed(idle, c.Pairs)
	for _, card := range unplayed {
		s.Text, s.List = nil, append(s.List, card+": in neither deck, and never created")
	}
	return []section{s}
}
