package core

import (
	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/internal/matching"
)

// QuestionKind is what a question is for.
type QuestionKind uint8

// The kinds of question. The first four are answered with cards, the others with options.
const (
	TargetQuestion  QuestionKind = iota // an ability's targets
	CostQuestion                        // the cards for a cost or an EX summon
	CardQuestion                        // a choice inside an effect, or the hidden cards whose triggers to use
	OrderQuestion                       // all of the cards, top first
	TriggerQuestion                     // all of the waiting triggers, in order
	YesNoQuestion
	ModeQuestion
	OptionQuestion
	NumberQuestion // each option is a number, from the lowest
	NameQuestion   // each option is the name of a card
)

var questionKindNames = []string{"target", "cost", "cards", "order", "triggers", "yes_no", "mode", "option", "number", "name"}

// String is the kind in lower case, such as "yes_no".
func (k QuestionKind) String() string { return spell(questionKindNames, k) }

// MarshalText writes the kind's String.
func (k QuestionKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (k *QuestionKind) UnmarshalText(text []byte) error {
	return unspell(questionKindNames, "kind of question", text, k)
}

func (k QuestionKind) ofCards() bool { return k <= OrderQuestion }

// request is the cards or the options that a question offers.
type request struct {
	matching.Request[candidate]
	hidden bool    // it looks in a hidden zone, so it is asked even without candidates
	search knowers // it searches these players' decks
}

type candidate struct {
	card  ref
	shown bool // the chooser gets to see it
}

func (r *request) reset() {
	r.Reset()
	r.hidden, r.search = false, 0
}

func (r *request) copyFrom(o *request) {
	r.CopyFrom(&o.Request)
	r.hidden, r.search = o.hidden, o.search
}

// option is one answer to a question that is not about cards.
type option struct {
	label string
	legal bool
	// A waiting trigger has these too.
	card    ref
	ability int32
}

// question is the open question. Its answer is picked one item at a time, and only picks that can be
// completed are offered.
type question struct {
	kind      QuestionKind
	player    Player
	continues bool
	secret    bool // the opponent does not learn the answer yet
	prompt    string
	named     string // the target, which follows the prompt
	asker     int32  // the ability, or -1
	source    ref
	request   request        // for options, one candidate each
	parts     matching.Parts // those that are asked for now
	places    []Ref          // of the candidates, if they are cards
	options   []option
	picks     []uint16
}

func (q *question) copyFrom(o *question) {
	r, places, picks := q.request, q.places, q.picks
	*q = *o
	q.request, q.places, q.picks = r, places, picks
	q.request.copyFrom(&o.request)
	overwrite(&q.places, o.places)
	overwrite(&q.picks, o.picks)
}

func (q *question) open(f *frame, p Player, kind QuestionKind, prompt string) {
	q.kind, q.player, q.prompt, q.parts, q.options, q.continues, q.secret = kind, p, prompt, matching.AllParts, nil, false, false
	q.asker, q.source, q.places, q.named = -1, ref{}, q.places[:0], ""
	if f != nil {
		q.asker, q.source = f.ability, f.source
	}
}

func (q *question) words() string {
	if q.named == "" {
		return q.prompt
	}
	return q.prompt + ": " + q.named
}

func (q *question) offers(i int) bool { return q.request.Offers(i, q.parts, len(q.picks)) }
func (q *question) mayStop() bool     { return q.request.MayStop(q.parts, len(q.picks)) }

func (q *question) take(i int) {
	q.request.Pick(i, q.parts)
	q.picks = append(q.picks, uint16(i))
}

// fillAnswer makes a Move pick the i-th candidate.
func (q *question) fillAnswer(m *Move, i int) {
	*m = Move{}
	if q.kind.ofCards() {
		m.Player, m.Kind, m.Card = q.player, ChooseCard, q.places[i]
	} else {
		m.Player, m.Kind, m.Option = q.player, ChooseOption, int32(i)
	}
}

// accepts reports whether a recorded answer still fits the question.
func (q *question) accepts(a answer, picks []uint16) bool {
	if a.asker != q.asker || a.kind != q.kind {
		return false
	}
	var trial question
	trial.copyFrom(q)
	for _, i := range picks {
		if int(i) >= len(trial.request.Candidates) || !trial.offers(int(i)) {
			return false
		}
		trial.take(int(i))
	}
	return trial.mayStop()
}

// placeCandidates gives each candidate its handle. Most come in the order of their zone, so each search
// goes on from the last.
func (g *Game) placeCandidates() {
	candidates := g.question.request.Candidates
	places := inside.Resize(&g.question.places, len(candidates))[:len(candidates)]
	var place Ref
	var zone []cardIx
	for i := range candidates {
		ix, at := candidates[i].Item.card.ix, int(place.Index)
		for at < len(zone) && zone[at] != ix {
			at++
		}
		place.Index = uint16(at)
		if at >= len(zone) {
			place = g.handle(ix)
			zone = g.zone(place.Owner, place.Zone)
		}
		places[i] = place
	}
}

// listAnswers lists the next picks, and reports whether there are any.
func (g *Game) listAnswers() bool {
	q := &g.question
	g.moves = g.moves[:0]
	if g.listEveryCandidate() {
		return true
	}
	moves, n, anyWillDo := g.roomFor(len(q.request.Candidates)), 0, q.request.TakesAny(len(q.picks))
	for i := range q.request.Candidates {
		if c := &q.request.Candidates[i]; c.Picked || c.Fits&q.parts == 0 || !anyWillDo && !q.offers(i) {
			continue
		}
		q.fillAnswer(&moves[n], i)
		n++
	}
	g.moves = moves[:n]
	more := n > 0
	if q.mayStop() {
		g.offer(q.player, Done)
	}
	return more
}
