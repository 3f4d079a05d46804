package web

import (
	"slices"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// board is a position as one viewer may know it. page/wire.js mirrors these types.
type board struct {
	Viewer      core.Player         `json:"viewer"`
	Turn        int                 `json:"turn"`
	TurnPlayer  core.Player         `json:"turnPlayer"`
	Phase       string              `json:"phase"`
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
	Phases      []wording.Stop      `json:"phases"`
	Steps       []wording.Stop      `json:"steps,omitempty"`
	OwnDamage   bool                `json:"ownDamage,omitempty"` // a script decides what an attack does

	rules *core.Rulebook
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

type chainLink struct {
	Player   core.Player `json:"player"`
	ID       string      `json:"id,omitempty"`
	Ref      *core.Ref   `json:"ref,omitempty"`
	Name     string      `json:"name"`
	Targets  []core.Ref  `json:"targets,omitempty"`
	Negated  bool        `json:"negated,omitempty"`
	Instance int         `json:"instance,omitempty"`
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
	// Hidden says that it is which hidden cards to reveal and use.
	Hidden   bool `json:"hidden,omitempty"`
	Instance int  `json:"instance,omitempty"` // of the card that asks
}

// newBoard reads nothing but the view, which is the one gate for hidden information.
func newBoard(v core.View) board {
	rules := v.Rulebook()
	b := board{
		Viewer: v.Viewer(), Turn: v.Turn(), TurnPlayer: v.TurnPlayer(), Phase: v.PhaseName(), Waiting: v.Waiting(), Window: v.InWindow(),
		BattlePhase: rules.HasBattlePhase(), EXZone: rules.HasEXZone(), Keywords: rules.Keywords(),
		Printed: map[string]*printed{}, Actions: listActions(v),
		Result: resultOf(v), Defaults: wording.Defaults(rules), Phases: wording.Phases(v), Steps: wording.Steps(v), rules: rules,
		OwnDamage: slices.ContainsFunc(rules.Abilities(), func(a *core.Ability) bool { return a.Kind == "damage_step" }),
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
		b.Chain = append(b.Chain, chainLink{l.Player, b.mention(l.Card.Printed), l.Ref, name, l.Targets, l.Negated, l.Card.Instance})
	}
	if combat, ok := v.Combat(); ok {
		b.Combat = &combat
	}
	if q, ok := v.Question(); ok {
		b.Question = &question{Player: q.Player, Kind: q.Kind.String(), ID: b.mention(q.Card.Printed), Prompt: q.Prompt, Min: q.Min, Max: q.Max}
		b.Question.Task, b.Question.Reason, b.Question.Hidden = wording.Task(q), wording.Reason(q), wording.OffersHiddenTriggers(q)
		b.Question.Instance = q.Card.Instance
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
		} else if onPlayer(e) && !bindsBoth(e, effects) {
			s.Notes = append(s.Notes, e.String())
		}
	}
	for _, info := range v.Rulebook().Zones() {
		z := zone{Name: info.Name, Limit: info.Limit, Custom: info.Custom, Row: info.Custom && info.InPlay, Cards: []card{}}
		for _, c := range v.Cards(p, info.Zone) {
			z.Cards = append(z.Cards, b.card(v, c, effects))
		}
		s.Zones = append(s.Zones, z)
	}
	return s
}

// bindsBoth reports whether a rule script does the same to both players, which is a rule of the game and no news.
func bindsBoth(e core.Effect, effects []core.Effect) bool {
	return e.Kind == "continuous" && slices.ContainsFunc(effects, func(o core.Effect) bool {
		return o.Card == nil && o.Player != e.Player && o.Ability == e.Ability && o.Text == e.Text
	})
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
