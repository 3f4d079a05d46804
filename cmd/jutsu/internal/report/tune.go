package report

import (
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/tune"
	"github.com/jutsu/jutsu/core/sim"
)

// Tune is the report of a search for the smallest change that levels a match-up.
type Tune struct {
	Changes []string `json:"changes"` // the best answer, as texts for --set
	Verdict string   `json:"verdict"`
	BotA    string   `json:"bot_a"`
	BotB    string   `json:"bot_b"`
	Seed    uint64   `json:"seed"`
	*tune.Outcome
	Setting
	HardlyUsed []sim.Disuse `json:"hardly_used"` // of the cards that could be changed
}

// NewTune reads the outcome of a search that started from this seed.
func NewTune(setting Setting, seed uint64, o *tune.Outcome) Tune {
	t := Tune{Changes: []string{}, BotA: o.Base.BotA, BotB: o.Base.BotB, Seed: seed, Outcome: o, Setting: setting, HardlyUsed: []sim.Disuse{}}
	for _, d := range o.Base.HardlyUsed {
		if o.Cards[d.Owner] {
			t.HardlyUsed = append(t.HardlyUsed, d)
		}
	}
	before := fmt.Sprintf("As it is, A wins %s (%s).", percent(o.Base.WinRateA.Value), percents(o.Base.WinRateA))
	switch {
	case ended(o.Base) == 0:
		t.Verdict = "No game reached its end, so there are no results."
	case o.Level:
		t.Verdict = before + " The match-up is level, so nothing needs to change."
	case len(o.Answers) == 0 && setting.Interrupted:
		t.Verdict = before + " The search stopped before it had an answer."
	case len(o.Answers) == 0:
		t.Verdict = before + " No change to these cards' numbers was found that brings it nearer to level."
	default:
		best, claim := o.Answers[0], "The smallest change found that levels the match-up is"
		if !best.Level {
			claim = "No change was found that levels the match-up. The nearest is"
		}
		t.Changes = best.Changes
		t.Verdict = fmt.Sprintf("%s %s %s, with which A wins %s (%s).",
			before, claim, listed(best.Words, "and"), percent(best.WinRateA.Value), percents(best.WinRateA))
	}
	return t
}

func (t Tune) outline() outline {
	o := outline{Title: "What levels " + t.DeckA + " against " + t.DeckB}
	t.Asked = 0 // a search has no fixed length
	o.Lead = append([]string{t.seats(t.Base)}, t.played(t.Games, "game", t.Seed)...)
	o.Sections = []section{{Title: "Result", Text: []string{t.Verdict}, Note: caveat(t.Base)}}
	if len(t.Answers) > 0 {
		o.Sections = append(o.Sections, t.answers())
	}
	if ended(t.Base) > 0 {
		o.Sections = append(o.Sections, hardlyUsed(t.HardlyUsed, ended(t.Base)))
	}
	o.Sections = append(o.Sections, t.troubles()...)
	return o
}

func (t Tune) answers() section {
	rates := &table{Head: []string{"", "A wins", "95% interval", "verdict"}, Words: 1, Mark: 0.5, Rates: true}
	rates.add(&t.Base.WinRateA, "as it is", percent(t.Base.WinRateA.Value), percents(t.Base.WinRateA), "")
	s := section{Title: "Answers", Table: rates}
	for i, a := range t.Answers {
		verdict := "not level"
		if a.Level {
			verdict = "level"
		}
		rates.add(&a.WinRateA, fmt.Sprintf("answer %d", i+1), percent(a.WinRateA.Value), percents(a.WinRateA), verdict)
		s.List = append(s.List, fmt.Sprintf("%d. %s\n   --set %s", i+1, strings.Join(a.Words, "\n   "), strings.Join(a.Changes, " --set ")))
	}
	s.Note = fmt.Sprintf("The search tried %s. Each rate is from %s that it had not seen, under seed %d.",
		counted(t.Tried, "change"), counted(t.Base.Games, "game"), t.Base.Seed)
	return s
}
