package core

import "encoding/json"

type zoneJSON struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Cards []Card `json:"cards"`
}

type playerJSON struct {
	Player       Player         `json:"player"`
	Life         int            `json:"life"`
	Chakra       int            `json:"chakra"`
	ChakraSpent  int            `json:"chakra_spent"`
	SummonRested bool           `json:"summon_rested"`
	Counters     map[string]int `json:"counters,omitempty"`
	Zones        []zoneJSON     `json:"zones"`
}

// MarshalJSON writes the whole view but its events. docs/embedding.md gives the format.
func (v View) MarshalJSON() ([]byte, error) {
	out := struct {
		Viewer     Player        `json:"viewer"`
		Turn       int           `json:"turn"`
		TurnPlayer Player        `json:"turn_player"`
		Phase      string        `json:"phase"`
		Waiting    Player        `json:"waiting"`
		Winner     Player        `json:"winner"`
		Ending     Ending        `json:"ending"`
		InWindow   bool          `json:"in_window"`
		Players    [2]playerJSON `json:"players"`
		Chain      []Link        `json:"chain,omitempty"`
		Combat     *Combat       `json:"combat,omitempty"`
		Question   *Question     `json:"question,omitempty"`
		Effects    []Effect      `json:"effects,omitempty"`
		Moves      []Move        `json:"moves,omitempty"`
	}{
		Viewer: v.viewer, Turn: v.Turn(), TurnPlayer: v.TurnPlayer(), Phase: v.PhaseName(), Waiting: v.Waiting(),
		Winner: v.Winner(), Ending: v.Ending(), InWindow: v.InWindow(),
		Players: [2]playerJSON{v.playerJSON(A), v.playerJSON(B)}, Chain: v.Chain(), Effects: v.Effects(), Moves: v.Moves(),
	}
	if c, ok := v.Combat(); ok {
		out.Combat = &c
	}
	if q, ok := v.Question(); ok {
		out.Question = &q
	}
	return json.Marshal(out)
}

func (v View) playerJSON(p Player) playerJSON {
	out := playerJSON{Player: p, Life: v.Life(p), SummonRested: v.SummonRested(p), Counters: v.Counters(p)}
	out.Chakra, out.ChakraSpent = v.Chakra(p)
	for _, z := range v.g.rules.Zones() {
		zone := zoneJSON{Name: z.Name, Count: v.Count(p, z.Zone), Cards: []Card{}}
		for _, c := range v.Cards(p, z.Zone) {
			if c.Printed != nil || z.Zone != Deck {
				zone.Cards = append(zone.Cards, c)
			}
		}
		out.Zones = append(out.Zones, zone)
	}
	return out
}
