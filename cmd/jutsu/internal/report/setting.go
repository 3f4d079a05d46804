package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
)

// A Report is a [Sim] or a [Compare].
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
	rules := s.Rules + " rules"
	if len(s.Overrides) > 0 {
		rules += " with " + strings.Join(s.Overrides, ", ")
	}
	lead := []string{
		fmt.Sprintf("A: the %s bot with %s. B: the %s bot with %s.", r.BotA, s.DeckA, r.BotB, s.DeckB),
		fmt.Sprintf("%s under the %s, seed %d, in %.1f s. The first turn alternates.", counted(r.Games, unit), rules, r.Seed, s.Seconds),
	}
	if s.Interrupted {
		lead = append(lead, fmt.Sprintf("Interrupted: these are the %s that had finished, of %s.", grouped(r.Games), grouped(s.Asked)))
	}
	return lead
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
