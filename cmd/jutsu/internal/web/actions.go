package web

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// action is a move to click. With a Why it is greyed out.
type action struct {
	Move    core.Move `json:"move"`
	Label   string    `json:"label"`
	General bool      `json:"general,omitempty"` // it belongs to no card on the table
	Why     string    `json:"why,omitempty"`
	Note    string    `json:"note,omitempty"` // what the label leaves unsaid
}

// listActions lists every legal move of the viewer, and the refused ones that a player might look for.
func listActions(v core.View) []action {
	p := v.Viewer()
	if p == core.Judge {
		p = v.Waiting()
	}
	if p == core.Nobody || v.Waiting() == core.Nobody {
		return nil
	}
	moves, listed := expectedMoves(v, p), map[core.Move]bool{}
	for _, m := range moves {
		listed[m] = true
	}
	legal := map[core.Move]bool{}
	for _, m := range v.Moves() {
		legal[m] = true
		if !listed[m] {
			moves = append(moves, m)
		}
	}
	// The moves that give way come last, where their buttons always are.
	slices.SortStableFunc(moves, func(a, b core.Move) int { return rank(a) - rank(b) })
	q, _ := v.Question()
	abilities := v.Rulebook().Abilities()
	actions := make([]action, 0, len(moves))
	for _, m := range moves {
		a := action{Move: m, Label: label(q, m), General: m.Card.Zone == core.Rules}
		if !legal[m] {
			refusal, refused := errors.AsType[*core.Refusal](v.Why(m))
			if refused && isNeverPossible(v, m, refusal) {
				continue
			} else if refused {
				a.Why = refusal.Reason
			}
		}
		switch m.Kind {
		case core.Recover:
			a.Note = "rests the Leader"
		case core.Battle, core.End:
			a.Note = detour(v, m.Kind.String())
		case core.Activate:
			a.Label, a.Note = activation(v, m.Card, abilities[m.Option])
		}
		actions = append(actions, a)
	}
	return actions
}

// isNeverPossible reports whether a move is one that nobody looks for: it does not work from where its
// card lies, or it is Recovery under rules that have none.
func isNeverPossible(v core.View, m core.Move, refusal *core.Refusal) bool {
	if m.Kind == core.Recover {
		return refusal.Code == "wrong_timing" && v.Phase() == core.MainPhase && !v.InWindow()
	}
	return m.Kind != core.Attack && (refusal.Code == "wrong_zone" || refusal.Code == "no_ability")
}

// detour names the pack's own phase that comes on the way to one of the game's, or is "".
func detour(v core.View, goal string) string {
	phases := v.Rulebook().Phases()
	for _, name := range phases[slices.Index(phases, v.PhaseName())+1:] {
		if name == goal {
			break
		} else if wording.OwnPhase(name) {
			return wording.Spaced(name) + " first"
		}
	}
	return ""
}

func rank(m core.Move) int {
	return slices.Index([]core.MoveKind{core.Recover, core.Battle, core.End, core.Next, core.Pass, core.Done, core.Keep}, m.Kind)
}

// expectedMoves are those that a player might look for, legal or not.
func expectedMoves(v core.View, p core.Player) []core.Move {
	var moves []core.Move
	if q, open := v.Question(); open {
		for i := range q.Options {
			moves = append(moves, core.Move{Player: p, Kind: core.ChooseOption, Option: int32(i)})
		}
		return moves
	}
	if v.Phase() == core.SetupPhase {
		return nil
	}
	for _, c := range knownCards(v, p, core.Hand) {
		moves = append(moves, plays(c)...)
	}
	for _, c := range knownCards(v, p, core.Support) {
		moves = append(moves, activations(c, "support")...)
	}
	targets := knownCards(v, p.Opponent(), core.Leader, core.Field)
	for _, c := range knownCards(v, p, core.Leader, core.Field) {
		moves = append(moves, activations(c, "activated")...)
		for _, target := range targets {
			moves = append(moves, core.Move{Player: p, Kind: core.Attack, Card: c.Ref, Target: target.Ref})
		}
	}
	// Only the waiting player is told whether a move works from where its card lies.
	if v.Waiting() == p {
		moves = append(moves, movesFromElsewhere(v, p)...)
	}
	if _, spent := v.Chakra(p); spent > 0 {
		moves = append(moves, core.Move{Player: p, Kind: core.Recover})
	}
	return moves
}

// movesFromElsewhere are those that a card's text or a pack's rules may allow outside the usual zones.
func movesFromElsewhere(v core.View, p core.Player) (moves []core.Move) {
	for _, z := range v.Rulebook().Zones() {
		if slices.Contains([]core.Zone{core.Leader, core.Field, core.Deck, core.Chain}, z.Zone) {
			continue
		}
		for _, c := range knownCards(v, p, z.Zone) {
			moves = append(moves, activations(c, "activated")...)
			if z.Custom || z.Zone == core.Trash && slices.ContainsFunc(c.Printed.Abilities, isRequirement) {
				moves = append(moves, plays(c)...)
			}
		}
	}
	return moves
}

func isRequirement(a *core.Ability) bool { return a.Kind == "summon_requirements" }

// plays are the ways to play a card: to summon it, to set it, and its support.
func plays(c core.Card) (moves []core.Move) {
	_, fights := c.Printed.Numbers["hp"]
	if fights || c.Printed.Type != "character" && !c.Printed.HasSupport {
		moves = append(moves, core.Move{Player: c.Ref.Owner, Kind: core.Summon, Card: c.Ref})
	}
	if c.Printed.HasSupport {
		moves = append(moves, core.Move{Player: c.Ref.Owner, Kind: core.Set, Card: c.Ref})
	}
	return append(moves, activations(c, "support")...)
}

// activations has each ability of a kind once, the card's own and those that it has gained.
func activations(c core.Card, kind string) (moves []core.Move) {
	own := slices.DeleteFunc(slices.Clone(c.Printed.Abilities), func(a *core.Ability) bool { return a.Granted || a.Inherited || c.CopyOf != nil })
	for _, a := range append(own, c.Gained...) {
		m := core.Move{Player: c.Ref.Owner, Kind: core.Activate, Card: c.Ref, Option: a.ID}
		if a.Kind == kind && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func knownCards(v core.View, p core.Player, zones ...core.Zone) []core.Card {
	var cards []core.Card
	for _, z := range zones {
		cards = append(cards, v.Cards(p, z)...)
	}
	return slices.DeleteFunc(cards, func(c core.Card) bool { return c.Printed == nil })
}

// activation labels the move that activates an ability, and notes which other card or keyword it comes from.
func activation(v core.View, r core.Ref, a *core.Ability) (label, note string) {
	d := v.Card(r).Printed
	if giver := v.Rulebook().Card(a.Owner); giver != nil && giver != d {
		d, note = giver, "from "+giver.Name
	} else if _, keyword := v.Rulebook().Keywords()[a.Owner]; keyword && wording.Unnamed(a) {
		note = a.Owner
	}
	if r.Zone == core.Rules {
		return abilityName(d, a), note
	}
	return "Activate " + abilityName(d, a), note
}

func label(q core.Question, m core.Move) string {
	switch m.Kind {
	case core.ChooseOption:
		return q.Options[m.Option].Label
	case core.Done:
		if len(q.Picked) == 0 {
			return "Choose none"
		}
	}
	return map[core.MoveKind]string{
		core.Keep: "Keep", core.Mulligan: "Mulligan", core.Summon: "Summon", core.Set: "Set face down", core.Recover: "Recover",
		core.Battle: "Battle", core.Attack: "Attack", core.End: "End turn", core.Pass: "Pass", core.ChooseCard: "Choose", core.Done: "Done",
		core.Next: "Next",
	}[m.Kind]
}
