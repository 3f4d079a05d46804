package core

import "encoding/json"

// Link is an ability on the chain.
type Link struct {
	Player  Player   `json:"player"`
	Card    Mention  `json:"card,omitzero"`
	Ref     *Ref     `json:"ref,omitempty"` // where its card is, unless that has moved on
	Ability *Ability `json:"ability"`
	Mode    string   `json:"mode,omitempty"`
	Targets []Ref    `json:"targets,omitempty"`
	Negated bool     `json:"negated,omitempty"`
}

// Chain lists the links, first link first.
func (v View) Chain() []Link {
	g := v.g
	var links []Link
	for _, l := range g.chain {
		link := Link{Player: l.controller, Card: v.mention(g.identify(l.source)), Ref: v.place(l.source), Ability: g.rules.abilities[l.ability], Negated: l.negated}
		if modes := link.Ability.Modes; len(modes) > 0 && l.aimed {
			link.Mode = modes[l.mode]
		}
		for _, h := range g.held {
			if r := v.place(h.card); h.link == l.id && r != nil {
				link.Targets = append(link.Targets, *r)
			}
		}
		links = append(links, link)
	}
	return links
}

// place is the handle of a card that is still there, unless it would point into a shuffled deck.
func (v View) place(r ref) *Ref {
	c := &v.g.cards[r.ix]
	if !v.g.live(r) || c.zone == Rules || c.zone == Deck && !v.g.sees(v.viewer, r.ix) {
		return nil
	}
	return new(v.g.handle(r.ix))
}

// Combat is an attack in progress. A card that has left the field is nil.
type Combat struct {
	Attacker    *Ref `json:"attacker,omitempty"`
	Target      *Ref `json:"target,omitempty"`
	Interrupted bool `json:"interrupted,omitempty"`
}

// Combat is the attack in progress, if there is one.
func (v View) Combat() (Combat, bool) {
	a := &v.g.attack
	if !a.active {
		return Combat{}, false
	}
	return Combat{Attacker: v.place(a.attacker), Target: v.place(a.target), Interrupted: a.interrupted}, true
}

// Question is a choice that an ability or the rules wait for. It is answered with ChooseCard or
// ChooseOption moves, one pick at a time, and ends with Done or when nothing more can be picked.
// Anyone but its player and the Judge sees only Player, Kind, Card and Ability.
type Question struct {
	Player  Player       `json:"player"`
	Kind    QuestionKind `json:"kind"`
	Card    Mention      `json:"card,omitzero"` // whose ability asks
	Ability *Ability     `json:"ability,omitempty"`

	Prompt  string   `json:"prompt,omitempty"`
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Options []Option `json:"options,omitempty"`
	Picked  []Move   `json:"picked,omitempty"` // so far
	// Continues says that another of the same ability's named targets is asked for next.
	Continues bool `json:"continues,omitempty"`
}

// Question is the open question, if there is one.
func (v View) Question() (Question, bool) {
	g := v.g
	if !g.asking {
		return Question{}, false
	}
	q := &g.question
	view := Question{Player: q.player, Kind: q.kind}
	if q.asker >= 0 {
		if view.Card = v.mention(g.identify(q.source)); !view.Card.Hidden {
			view.Ability = g.rules.abilities[q.asker]
		}
	}
	if !v.decides() {
		return view, true
	}
	view.Prompt, view.Continues = q.prompt, q.continues
	view.Min, view.Max = q.bounds()
	for i, o := range q.options {
		o.Legal = o.Legal && !q.demand.cards[i].picked
		view.Options = append(view.Options, o)
	}
	for _, i := range q.picks {
		var m Move
		g.fillAnswer(&m, int(i))
		view.Picked = append(view.Picked, m)
	}
	return view, true
}

// Counters lists the counters that rule scripts keep for a player.
func (v View) Counters(p Player) map[string]int {
	counters := map[string]int{}
	for _, c := range v.g.counters {
		if c.card.ix == v.g.rulesCard(p) && c.n > 0 {
			counters[c.name] = int(c.n)
		}
	}
	return counters
}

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
		Phase      Phase         `json:"phase"`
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
		Viewer: v.viewer, Turn: v.Turn(), TurnPlayer: v.TurnPlayer(), Phase: v.Phase(), Waiting: v.Waiting(),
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
