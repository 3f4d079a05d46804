package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

// A Report is a [Sim], a [Matrix], a [Compare], a [Rank] or a [Tune].
type Report interface{ outline() outline }

// Setting is what was played, beyond what a sim.Result says.
type Setting struct {
	Rules       string   `json:"rules"`
	Overrides   []string `json:"set"`
	DeckA       string   `json:"deck_a"`
	DeckB       string   `json:"deck_b"`
	Asked       int      `json:"games_asked"`
	Interrupted bool     `json:"interrupted"`
	Seconds     float64  `json:"seconds"`
	Failures    Failures `json:"failures"`
	// SlowScript is an ability whose functions took most of the run, if one did.
	SlowScript *core.Ability `json:"slow_script,omitempty"`
}

// Failure is a script's fault, as it is shown.
type Failure struct {
	Explained string   `json:"explained"` // with its file, line and source
	Change    string   `json:"change,omitempty"`
	Games     int      `json:"games"`
	Saved     []string `json:"saved"` // scenarios that reproduce it
}

// Failures are the faults of one run.
type Failures []Failure

// JSON writes a report's numbers.
func JSON(w io.Writer, r Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// lead says who played what.
func (s *Setting) lead(r *sim.Result, unit string) []string {
	return append([]string{s.seats(r)}, s.played(r.Games, unit, r.Seed)...)
}

func (s *Setting) seats(r *sim.Result) string {
	return fmt.Sprintf("A: the %s bot with %s. B: the %s bot with %s.", r.BotA, s.DeckA, r.BotB, s.DeckB)
}

// played says how many games there were, and under what rules.
func (s *Setting) played(n int, unit string, seed uint64) []string {
	rules := s.Rules + " rules"
	if len(s.Overrides) > 0 {
		rules += " with " + strings.Join(s.Overrides, ", ")
	}
	lines := []string{fmt.Sprintf("%s under the %s, seed %d, in %.1f s. The first turn alternates.", counted(n, unit), rules, seed, s.Seconds)}
	if s.Interrupted && n < s.Asked {
		lines = append(lines, fmt.Sprintf("Interrupted: these are the %s that had finished, of %s.", grouped(n), grouped(s.Asked)))
	} else if s.Interrupted {
		lines = append(lines, "Interrupted: these are the games that had finished.")
	}
	return lines
}

// troubles are the sections that end any report: a slow script, and faults.
func (s *Setting) troubles() []section {
	a := s.SlowScript
	if a == nil {
		return s.Failures.sections()
	}
	return append([]section{{
		Title: "A slow script",
		Text:  []string{fmt.Sprintf("%s:%d took most of this run's time, in %s of %s.", a.File, a.Line, a.Name, a.Owner)},
		Note:  "A filter's keys are faster than a `where` or a loop, and a trigger runs less often than a `continuous` or a `when`.",
	}}, s.Failures.sections()...)
}

func (fs Failures) sections() []section {
	if len(fs) == 0 {
		return nil
	}
	s := section{Title: "Script faults", Note: "These games are left out of every other number. With the same pack, `jutsu test FILE` reproduces a saved one."}
	for _, f := range fs {
		text := f.Explained + "\n  stopped " + counted(f.Games, "game")
		if f.Change != "" {
			text += " with " + f.Change
		}
		for _, file := range f.Saved {
			text += "\n  saved: " + file
		}
		s.List = append(s.List, text)
	}
	return []section{s}
}

func caveat(r *sim.Result) string {
	bots := "the " + r.BotA + " bot"
	if r.BotA != r.BotB {
		bots = "the " + r.BotA + " and " + r.BotB + " bots"
	}
	return "These results are about " + bots + ". People may play these cards differently."
}
