package core

import "slices"

// Question is a choice that an ability or the rules wait for. It is answered with ChooseCard or
// ChooseOption moves, one pick at a time, and ends with Done or when nothing more can be picked.
// Anyone but its player and the Judge sees only Player, Kind, Card, Ability and Secret.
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
	// Secret says that the opponent learns the answer only when the effect ends. Everyone sees this.
	Secret bool `json:"secret,omitempty"`
}

// Option is one answer to a question that is not about cards.
type Option struct {
	Label string `json:"label"`
	Legal bool   `json:"legal"` // false for what cannot be paid for, lacks targets or is already picked
	// For a waiting trigger: its card, where that is if it is still there, and the ability.
	Card    *Definition `json:"card,omitempty"`
	Ref     *Ref        `json:"ref,omitempty"`
	Ability *Ability    `json:"ability,omitempty"`
}

// Picks is the length of the open question's Picked, at no cost however long the question is.
func (v View) Picks() int {
	if !v.g.asking || !v.decides() {
		return 0
	}
	return len(v.g.question.picks)
}

// Question is the open question, if there is one.
func (v View) Question() (Question, bool) {
	g := v.g
	if !g.asking {
		return Question{}, false
	}
	q := &g.question
	view := Question{Player: q.player, Kind: q.kind, Secret: q.secret}
	if q.asker >= 0 {
		view.Card = v.mention(g.identify(q.source))
		if !view.Card.Hidden {
			view.Ability = g.rules.abilities[q.asker]
		}
	}
	if !v.decides() {
		return view, true
	}
	view.Prompt, view.Continues = q.words(), q.continues
	view.Min, view.Max = q.request.Bounds(q.parts)
	view.Options = slices.Grow(view.Options, len(q.options))
	for i, o := range q.options {
		option := Option{Label: o.label, Legal: o.legal && !q.request.Candidates[i].Picked}
		if o.card.some() {
			option.Card, option.Ability = g.defs[o.card.face].info, g.rules.abilities[o.ability]
			option.Ref = v.place(o.card)
		}
		view.Options = append(view.Options, option)
	}
	for _, i := range q.picks {
		var m Move
		q.fillAnswer(&m, int(i))
		view.Picked = append(view.Picked, m)
	}
	return view, true
}
