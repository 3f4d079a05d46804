package web

import (
	"errors"
	"slices"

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
	legal := v.Moves()
	moves := expectedMoves(v, p)
	for _, m := range legal {
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	// The moves that give way come last, where their buttons always are.
	slices.SortStableFunc(moves, func(a, b core.Move) int { return rank(a) - rank(b) })
	actions := make([]action, len(moves))
	for i, m := range moves {
		actions[i] = action{Move: m, Label: label(v, m), General: m.Card.Zone == core.Rules}
		if m.Kind == core.Recover {
			actions[i].Note = "rests the Leader"
		}
		if refusal, ok := errors.AsType[*core.Refusal](v.Why(m)); ok {
			actions[i].Why = refusal.Reason
		}
	}
	return actions
}

func rank(m core.Move) int {
	return slices.Index([]core.MoveKind{core.Recover, core.Battle, core.End, core.Pass, core.Done, core.Keep}, m.Kind)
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
	activations := func(c core.Card, kind string) {
		for _, a := range c.Printed.Abilities {
			if a.Kind == kind {
				moves = append(moves, core.Move{Player: p, Kind: core.Activate, Card: c.Ref, Option: a.ID})
			}
		}
	}
	for _, c := range knownCards(v, p, core.Hand) {
		if _, fights := c.Printed.Numbers["hp"]; fights {
			moves = append(moves, core.Move{Player: p, Kind: core.Summon, Card: c.Ref})
		}
		if c.Printed.HasSupport {
			moves = append(moves, core.Move{Player: p, Kind: core.Set, Card: c.Ref})
		}
		activations(c, "support")
	}
	for _, c := range knownCards(v, p, core.Support) {
		activations(c, "support")
	}
	targets := knownCards(v, p.Opponent(), core.Leader, core.Field)
	for _, c := range knownCards(v, p, core.Leader, core.Field) {
		activations(c, "activated")
		for _, target := range targets {
			moves = append(moves, core.Move{Player: p, Kind: core.Attack, Card: c.Ref, Target: target.Ref})
		}
	}
	if _, spent := v.Chakra(p); spent > 0 {
		moves = append(moves, core.Move{Player: p, Kind: core.Recover})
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

func label(v core.View, m core.Move) string {
	q, _ := v.Question()
	switch m.Kind {
	case core.Activate:
		name := abilityName(v.Card(m.Card).Printed, v.Rulebook().Abilities()[m.Option])
		if m.Card.Zone == core.Rules {
			return name
		}
		return "Activate " + name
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
	}[m.Kind]
}
