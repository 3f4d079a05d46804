package sim

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

// Disuse is a card or an ability that the bots hardly used, so that the games say little about it.
type Disuse struct {
	// Owner is a card's id, or for an ability perhaps a keyword's name or a rule script's path.
	Owner string `json:"owner"`
	Name  string `json:"name,omitempty"` // the card's
	// Ability is nil for a card as a whole: one that was seldom summoned, activated or triggered.
	Ability *core.Ability `json:"ability,omitempty"`
	Uses    int           `json:"uses"` // by both players, in all the games together
}

// seldom is the number of games in which a thing must be used once, not to be hardly used.
const seldom = 20

// hardlyUsed lists the decks' cards, and then the abilities.
func (t *tally) hardlyUsed(played []CardStats, games int) []Disuse {
	uses, present := map[string]int{}, map[string]bool{}
	for _, stats := range played {
		card := t.rules.Card(stats.ID)
		i, _ := rowOf(card, stats.Player)
		uses[card.ID] += t.rows[i].summoned + t.rows[i].activated + t.rows[i].triggered
		present[card.ID] = true
		for _, printed := range card.Keywords {
			present[printed], present[strings.TrimRight(printed, " 0123456789")] = true, true
		}
	}
	idle := []Disuse{}
	for _, card := range played {
		listed := slices.ContainsFunc(idle, func(d Disuse) bool { return d.Owner == card.ID })
		// A Leader, or another card that is never drawn, may do its work by being there.
		if card.Drawn > 0 && uses[card.ID]*seldom < games && !listed {
			idle = append(idle, Disuse{Owner: card.ID, Name: card.Name, Uses: uses[card.ID]})
		}
	}
	keywords := t.rules.Keywords()
	for _, a := range t.rules.Abilities() {
		_, ofKeyword := keywords[a.Owner]
		card := t.rules.Card(a.Owner)
		ofRules := !ofKeyword && card == nil
		fires := slices.Contains([]string{"support", "activated", "trigger", "replace", "delayed"}, a.Kind)
		if !fires || t.fired[a.ID]*seldom >= games || !ofRules && !present[a.Owner] {
			continue
		}
		d := Disuse{Owner: a.Owner, Ability: a, Uses: t.fired[a.ID]}
		if card != nil {
			d.Name = card.Name
		}
		idle = append(idle, d)
	}
	return idle
}
