package core

import (
	"math/bits"
	"slices"
)

// QuestionKind is what a question is for.
type QuestionKind uint8

// The kinds of question. The first four are answered with cards, the others with options.
const (
	TargetQuestion  QuestionKind = iota // an ability's targets
	CostQuestion                        // the cards for a cost or an EX summon
	CardQuestion                        // a choice inside an effect
	OrderQuestion                       // all of the cards, top first
	TriggerQuestion                     // all of the waiting triggers, in order
	YesNoQuestion
	ModeQuestion
	OptionQuestion
)

var questionKindNames = []string{"target", "cost", "cards", "order", "triggers", "yes_no", "mode", "option"}

// String is the kind in lower case, such as "yes_no".
func (k QuestionKind) String() string { return spell(questionKindNames, k) }

// MarshalText writes the kind's String.
func (k QuestionKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (k *QuestionKind) UnmarshalText(text []byte) error {
	return unspell(questionKindNames, "kind of question", text, k)
}

func (k QuestionKind) ofCards() bool { return k <= OrderQuestion }

// Option is one answer to a question that is not about cards.
type Option struct {
	Label string `json:"label"`
	Legal bool   `json:"legal"` // false for what cannot be paid for, lacks targets or is already picked
	// For a waiting trigger: its card, where that is if it is still there, and the ability.
	Card    *Definition `json:"card,omitempty"`
	Ref     *Ref        `json:"ref,omitempty"`
	Ability *Ability    `json:"ability,omitempty"`
}

// question is the open question. Its answer is picked one item at a time, and only picks that can be
// completed are offered.
type question struct {
	kind      QuestionKind
	player    Player
	prompt    string
	asker     int32 // the ability, or -1
	source    ref
	demand    demand // for options, one candidate each
	part      int    // the only part that is asked for, or -1
	options   []Option
	picks     []uint16
	continues bool
}

func (q *question) copyFrom(o *question) {
	d, picks := q.demand, q.picks
	*q = *o
	q.demand, q.picks = d, picks
	q.demand.copyFrom(&o.demand)
	overwrite(&q.picks, o.picks)
}

func (q *question) open(f *frame, p Player, kind QuestionKind, prompt string) {
	q.kind, q.player, q.prompt, q.part, q.options, q.continues = kind, p, prompt, -1, nil, false
	q.asker, q.source = -1, ref{}
	if f != nil {
		q.asker, q.source = f.ability, f.source
	}
}

// quota is how many picks the question asks for.
func (q *question) quota() (least, most int) {
	for i, part := range q.demand.parts {
		if q.part < 0 || q.part == i {
			least, most = least+int(part.min), most+int(part.max)
		}
	}
	return least, most
}

// bounds is the quota, cut down to the candidates.
func (q *question) bounds() (least, most int) {
	least, most = q.quota()
	candidates := 0
	for i := range q.demand.cards {
		if q.concerns(i) {
			candidates++
		}
	}
	return least, min(most, candidates)
}

func (q *question) concerns(i int) bool {
	fits := q.demand.cards[i].fits
	return fits != 0 && (q.part < 0 || fits>>(uint(q.part)%maxParts)&1 != 0)
}

// offers reports whether a candidate can be picked next: whether the picks would still be part of a
// whole answer. A matching that fills every minimum and another that seats every pick always combine
// into one that does both.
func (q *question) offers(i int) bool {
	d := &q.demand
	c := &d.cards[i]
	if c.picked || !q.concerns(i) {
		return false
	}
	if d.simple() {
		return len(q.picks) < int(d.parts[0].max)
	}
	if len(q.picks) == 0 && q.part < 0 && d.room == 0 && d.parts[bits.TrailingZeros64(c.fits)].max > 0 {
		return true
	}
	before := *c
	q.mark(i)
	// A pick narrows what a card may fill only among targets. Elsewhere the minimums can still be met.
	ok := d.fitsMaximums() && (q.part < 0 || d.meetsMinimums(false))
	*c = before
	return ok
}

func (q *question) mark(i int) {
	c := &q.demand.cards[i]
	c.picked = true
	if q.part >= 0 {
		c.fits = 1 << q.part
	}
}

// mayStop reports whether the picks so far are a whole answer.
func (q *question) mayStop() bool {
	if q.part >= 0 || q.demand.simple() {
		return len(q.picks) >= int(q.demand.parts[max(q.part, 0)].min)
	}
	least, _ := q.quota()
	return len(q.picks) >= least && q.demand.complete()
}

// listAnswers lists the next picks, and reports whether there are any.
func (g *Game) listAnswers() bool {
	q := &g.question
	g.moves = g.moves[:0]
	for i := range q.demand.cards {
		if q.offers(i) {
			g.fillAnswer(g.offer(q.player, ChooseCard), i)
		}
	}
	more := len(g.moves) > 0
	if q.mayStop() {
		g.offer(q.player, Done)
	}
	return more
}

// fillAnswer makes a new Move pick the i-th candidate.
func (g *Game) fillAnswer(m *Move, i int) {
	q := &g.question
	if m.Player = q.player; q.kind.ofCards() {
		m.Kind, m.Card = ChooseCard, g.handle(q.demand.cards[i].card.ix)
	} else {
		m.Kind, m.Option = ChooseOption, int32(i)
	}
}

// pick takes a legal answer. When that completes the question it records the answer, and reports so.
func (g *Game) pick(m *Move) bool {
	q := &g.question
	if m.Kind != Done {
		i := int(m.Option)
		if m.Kind == ChooseCard {
			ix, _ := g.at(m.Card)
			i = slices.IndexFunc(q.demand.cards, func(c candidate) bool { return c.card.ix == ix })
		}
		q.mark(i)
		q.picks = append(q.picks, uint16(i))
		if _, most := q.quota(); len(q.picks) < most && g.listAnswers() {
			return false
		}
	}
	a := &g.attempt
	from := len(a.picks)
	a.picks = append(a.picks, q.picks...)
	a.answers = append(a.answers, answer{asker: q.asker, kind: q.kind, from: from, to: len(a.picks)})
	g.asking = false
	return true
}

// ask returns the answer to g.question: the recorded one, or else that of a Chooser at the table.
// With neither it unwinds the move, and leaves the half-resolved position for the player to see.
func (g *Game) ask(f *frame) []uint16 {
	q := &g.question
	q.picks = q.picks[:0]
	if g.over() {
		return nil
	}
	g.fresh()
	if f != nil {
		g.charge(f, questionSteps)
	}
	if !g.recall() {
		g.asking = true
		g.listAnswers()
		for g.asking {
			m := g.decide(q.player)
			if m == nil {
				panic(suspension{})
			}
			g.pick(m)
		}
	}
	for i := range g.attempt.redeals {
		if r := &g.attempt.redeals[i]; r.answer == g.answered {
			g.redeal(r)
			g.fresh()
		}
	}
	g.answered++
	return q.picks
}

// recall takes the next recorded answer. After a skip the questions can differ, so an answer that no
// longer fits is dropped with all that follow it.
func (g *Game) recall() bool {
	q, a := &g.question, &g.attempt
	if g.answered >= len(a.answers) {
		return false
	}
	recorded := a.answers[g.answered]
	picks := a.picks[recorded.from:recorded.to]
	if len(a.skips) > 0 && !q.accepts(recorded, picks) {
		a.answers = a.answers[:g.answered]
		return false
	}
	q.picks = append(q.picks, picks...)
	return true
}

func (q *question) accepts(a answer, picks []uint16) bool {
	if a.asker != q.asker || a.kind != q.kind {
		return false
	}
	var trial question
	trial.copyFrom(q)
	for _, i := range picks {
		if int(i) >= len(trial.demand.cards) || !trial.offers(int(i)) {
			return false
		}
		trial.mark(int(i))
		trial.picks = append(trial.picks, i)
	}
	return trial.mayStop()
}
