package web

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// board is a position as one viewer may know it. page/wire.js mirrors these types.
type board struct {
	Viewer      core.Player         `json:"viewer"`
	Turn        int                 `json:"turn"`
	TurnPlayer  core.Player         `json:"turnPlayer"`
	Phase       core.Phase          `json:"phase"`
	BattlePhase bool                `json:"battlePhase"`
	EXZone      bool                `json:"exZone"`
	Waiting     core.Player         `json:"waiting"`
	Window      bool                `json:"window,omitempty"`
	Result      *result             `json:"result,omitempty"`
	Sides       [2]side             `json:"sides"`
	Chain       []chainLink         `json:"chain,omitempty"`
	Combat      *core.Combat        `json:"combat,omitempty"`
	Question    *question           `json:"question,omitempty"`
	Actions     []action            `json:"actions,omitempty"`
	Printed     map[string]*printed `json:"printed"` // only the cards in sight
	Keywords    map[string]string   `json:"keywords"`
	Defaults    map[string]int      `json:"defaults,omitempty"` // of the pack's own fields
	Phases      []phase             `json:"phases"`
}

// phase is a stop on the phase bar.
type phase struct {
	Name    string `json:"name"`
	Current bool   `json:"current,omitempty"`
}

type result struct {
	Winner core.Player `json:"winner"`
	Ending string      `json:"ending"`
}

type side struct {
	Player       core.Player    `json:"player"`
	Bot          string         `json:"bot,omitempty"`
	Life         int            `json:"life"`
	Chakra       int            `json:"chakra"`
	Spent        int            `json:"spent"`
	SummonRested bool           `json:"summonRested"`
	Counters     map[string]int `json:"counters,omitempty"`
	Effects      []string       `json:"effects,omitempty"`
	Notes        []string       `json:"notes,omitempty"` // the effects in plain words, with their sources
	Zones        []zone         `json:"zones"`
}

type zone struct {
	Name   string `json:"name"`
	Limit  int    `json:"limit,omitempty"`
	Custom bool   `json:"custom,omitempty"`
	Row    bool   `json:"row,omitempty"` // a pack's zone whose cards lie side by side, and not in a pile
	Cards  []card `json:"cards"`
}

type card struct {
	Ref      core.Ref       `json:"ref"`
	ID       string         `json:"id,omitempty"` // "" if it is hidden
	Numbers  map[string]int `json:"numbers,omitempty"`
	Damage   int            `json:"damage,omitempty"`
	Rested   bool           `json:"rested,omitempty"`
	New      bool           `json:"new,omitempty"`
	EX       bool           `json:"ex,omitempty"`
	Negated  bool           `json:"negated,omitempty"`
	Keywords []string       `json:"keywords,omitempty"`
	Counters map[string]int `json:"counters,omitempty"`
	Marks    []string       `json:"marks,omitempty"`
	Explain  []string       `json:"explain,omitempty"`
	Changes  []string       `json:"changes,omitempty"` // the lines of Explain that the card's face does not show
}

type printed struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Type     string         `json:"type"`
	Colors   []string       `json:"colors,omitempty"`
	Traits   []string       `json:"traits,omitempty"`
	Text     string         `json:"text,omitempty"`
	Numbers  map[string]int `json:"numbers,omitempty"`
	Keywords []string       `json:"keywords,omitempty"`
	Support  string         `json:"support,omitempty"`
	Timings  []string       `json:"timings,omitempty"`
	Picture  string         `json:"picture,omitempty"`
	Invented bool           `json:"invented,omitempty"`
}

type chainLink struct {
	Player  core.Player `json:"player"`
	ID      string      `json:"id,omitempty"`
	Ref     *core.Ref   `json:"ref,omitempty"`
	Name    string      `json:"name"`
	Targets []core.Ref  `json:"targets,omitempty"`
	Negated bool        `json:"negated,omitempty"`
}

type question struct {
	Player core.Player `json:"player"`
	Kind   string      `json:"kind"`
	ID     string      `json:"id,omitempty"`
	Prompt string      `json:"prompt,omitempty"`
	Min    int         `json:"min"`
	Max    int         `json:"max"`
	Picked []core.Ref  `json:"picked,omitempty"`
	Chosen []int32     `json:"chosen,omitempty"` // the options that are picked
	Task   string      `json:"task"`
	Reason string      `json:"reason"` // which card or rule asks, and why
}

// newBoard reads nothing but the view, which is the one gate for hidden information.
func newBoard(v core.View) board {
	rules := v.Rulebook()
	b := board{
		Viewer: v.Viewer(), Turn: v.Turn(), TurnPlayer: v.TurnPlayer(), Phase: v.Phase(), Waiting: v.Waiting(), Window: v.InWindow(),
		BattlePhase: rules.HasBattlePhase(), EXZone: rules.HasEXZone(), Keywords: rules.Keywords(),
		Printed: map[string]*printed{}, Actions: listActions(v),
		Result: resultOf(v), Defaults: fieldDefaults(rules), Phases: listPhases(v),
	}
	effects := wording.Effects(v)
	for _, p := range players {
		b.Sides[p] = b.side(v, p, effects)
	}
	for _, l := range v.Chain() {
		name := abilityName(l.Card.Printed, l.Ability)
		if l.Card.Hidden {
			name = "a hidden card"
		} else if l.Mode != "" {
			name += ": " + l.Mode
		}
		b.Chain = append(b.Chain, chainLink{l.Player, b.mention(l.Card.Printed), l.Ref, name, l.Targets, l.Negated})
	}
	if combat, ok := v.Combat(); ok {
		b.Combat = &combat
	}
	if q, ok := v.Question(); ok {
		b.Question = &question{Player: q.Player, Kind: q.Kind.String(), ID: b.mention(q.Card.Printed), Prompt: q.Prompt, Min: q.Min, Max: q.Max}
		b.Question.Task, b.Question.Reason = wording.Task(q), wording.Reason(q)
		for _, m := range q.Picked {
			if m.Kind == core.ChooseCard {
				b.Question.Picked = append(b.Question.Picked, m.Card)
			} else {
				b.Question.Chosen = append(b.Question.Chosen, m.Option)
			}
		}
	}
	return b
}

func resultOf(v core.View) *result {
	if v.Ending() == core.NotOver {
		return nil
	}
	return &result{v.Winner(), v.Ending().String()}
}

// fieldDefaults are the numbers that a card has by printing none, as the Blank card does.
func fieldDefaults(rules *core.Rulebook) map[string]int {
	defaults := maps.Clone(rules.Card("Blank").Numbers)
	maps.DeleteFunc(defaults, func(field string, _ int) bool { return slices.Contains([]string{"dmg", "pow", "hp"}, field) })
	return defaults
}

// listPhases leaves out Refresh, unless the game stands in it.
func listPhases(v core.View) (phases []phase) {
	for _, p := range []core.Phase{core.RefreshPhase, core.DrawPhase, core.MainPhase, core.BattlePhase, core.EndPhase} {
		if current := p == v.Phase(); current || p != core.RefreshPhase && (p != core.BattlePhase || v.Rulebook().HasBattlePhase()) {
			phases = append(phases, phase{p.String(), current})
		}
	}
	return phases
}

func (b *board) side(v core.View, p core.Player, effects []core.Effect) side {
	s := side{Player: p, Life: v.Life(p), SummonRested: v.SummonRested(p), Counters: v.Counters(p)}
	s.Chakra, s.Spent = v.Chakra(p)
	onPlayer := func(e core.Effect) bool { return e.Card == nil && e.Player == p && e.Kind != "used" }
	for _, e := range v.Effects() {
		if onPlayer(e) {
			s.Effects = append(s.Effects, e.Text+", "+e.Lasts)
		}
	}
	for _, e := range effects {
		if onPlayer(e) && e.Source != nil {
			s.Notes = append(s.Notes, e.Source.Name+": "+e.Text+", "+e.Lasts)
		} else if onPlayer(e) {
			s.Notes = append(s.Notes, e.String())
		}
	}
	for _, info := range v.Rulebook().Zones() {
		z := zone{Name: info.Name, Limit: info.Limit, Custom: info.Custom, Cards: []card{}}
		for _, c := range v.Cards(p, info.Zone) {
			z.Cards = append(z.Cards, b.card(v, c, effects))
		}
		s.Zones = append(s.Zones, z)
	}
	return s
}

func (b *board) card(v core.View, c core.Card, effects []core.Effect) card {
	shown := card{Ref: c.Ref, ID: b.mention(c.Printed), New: c.New, Counters: c.Counters}
	if c.Printed == nil {
		return shown
	}
	shown.Numbers = map[string]int{"dmg": c.DMG, "pow": c.POW, "hp": c.HP, "chakra": c.Chakra}
	maps.Copy(shown.Numbers, c.Fields)
	shown.Damage, shown.Rested, shown.EX, shown.Negated = c.Damage, c.Rested, c.InEXZone, c.Negated
	shown.Keywords, shown.Explain = c.Keywords, v.Explain(c.Ref)
	shown.Changes = slices.DeleteFunc(wording.Explanation(shown.Explain[1:]), func(line string) bool {
		return strings.HasPrefix(line, "Life ") || strings.HasSuffix(line, ", printed") || strings.HasSuffix(line, ", as printed")
	})
	for _, e := range effects {
		if e.Card == nil || *e.Card != c.Ref {
			continue
		}
		if mark := markFor(e); mark != "" && !slices.Contains(shown.Marks, mark) {
			shown.Marks = append(shown.Marks, mark)
		}
	}
	return shown
}

// markFor is a short label for an effect that the card's numbers and keywords do not show, or "".
func markFor(e core.Effect) string {
	switch first, _, _ := strings.Cut(e.Text, " "); {
	case e.Kind == "used":
		return "ability used"
	case e.Kind == "delayed":
		return "delayed effect"
	case first == "unaffected":
		return first
	case first == "can", first == "cannot", first == "loses", first == "effects":
		return e.Text
	}
	return ""
}

// mention puts a card that the viewer knows among the printed ones, and returns its id.
func (b *board) mention(d *core.Definition) string {
	if d == nil {
		return ""
	}
	if b.Printed[d.ID] == nil {
		b.Printed[d.ID] = newPrinted(d)
	}
	return d.ID
}

func newPrinted(d *core.Definition) *printed {
	p := &printed{
		ID: d.ID, Name: d.Name, Type: d.Type, Colors: d.Colors, Traits: d.Traits, Text: d.Text,
		Numbers: d.Numbers, Keywords: d.Keywords, Invented: d.Invented,
	}
	if d.HasSupport {
		p.Support = cmp.Or(d.Support, "Support")
	}
	for _, a := range d.Abilities {
		if a.Kind == "support" {
			p.Timings = append(p.Timings, a.Timings...)
		}
	}
	if d.Image != "" {
		// The checksum gives another file another URL, which the browser has not cached.
		p.Picture = fmt.Sprintf("picture?card=%s&v=%x", url.QueryEscape(d.ID), crc32.ChecksumIEEE([]byte(d.Image)))
	}
	return p
}

// abilityName is what players call an ability. One that its script did not name has its kind for a name.
func abilityName(d *core.Definition, a *core.Ability) string {
	switch {
	case a == nil:
		return "ability"
	case a.Name != a.Kind:
		return a.Name
	case a.Kind == "support" && d != nil && d.Support != "":
		return d.Support
	case a.Kind == "activated":
		return "ability"
	}
	return a.Kind
}
