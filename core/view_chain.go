package core

// Link is an ability on the chain.
type Link struct {
	Player  Player   `json:"player"`
	Card    Mention  `json:"card,omitzero"`
	Ref     *Ref     `json:"ref,omitempty"` // where its card is, unless that has moved on
	Ability *Ability `json:"ability"`
	Mode    string   `json:"mode,omitempty"`
	Targets []Ref    `json:"targets,omitempty"`
	Negated bool     `json:"negated,omitempty"`
	X       int      `json:"x,omitempty"` // what was paid for a cost of any amount
}

// Chain lists the links, first link first.
func (v View) Chain() []Link {
	g := v.g
	var links []Link
	for _, l := range g.chain {
		link := Link{Player: l.controller, Card: v.mention(g.identify(l.source)), Ref: v.place(l.source), Ability: g.rules.abilities[l.ability], Negated: l.negated, X: int(l.x)}
		if modes := link.Ability.Modes; len(modes) > 0 && l.aimed {
			link.Mode = modes[l.mode]
		}
		for _, h := range g.targets {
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

// Combat is an attack in progress. A card that has left the field, or the attack, is nil.
type Combat struct {
	Attacker    *Ref   `json:"attacker,omitempty"`
	Target      *Ref   `json:"target,omitempty"`
	Interrupted bool   `json:"interrupted,omitempty"`
	Step        string `json:"step"` // one of [Rulebook.Steps]
}

// Combat is the attack in progress, if there is one.
func (v View) Combat() (Combat, bool) {
	a := &v.g.attack
	if !a.active {
		return Combat{}, false
	}
	combat := Combat{Interrupted: a.interrupted, Step: v.g.book.Steps[a.step].Name}
	if !a.attackerLeft {
		combat.Attacker = v.place(a.attacker)
	}
	if !a.targetLeft {
		combat.Target = v.place(a.target)
	}
	return combat, true
}
