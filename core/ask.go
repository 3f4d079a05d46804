package core

import (
	"strconv"

	"github.com/jutsu/jutsu/core/internal/matching"
)

// askCards asks for a whole request, and adds the picks to the pool.
func (g *Game) askCards(f *frame, p Player, kind QuestionKind, prompt string, r *request) []ref {
	r.Lower()
	g.question.open(f, p, kind, prompt)
	picked := g.askParts(f, r, matching.AllParts)
	if kind == CardQuestion {
		g.announce(p, picked)
	}
	g.shuffleSearched(p, r, picked)
	return picked
}

// askParts asks the question that has been opened, for some parts of a request, and adds the picks to
// the pool. They cannot be picked for its other parts. A question without candidates is not asked, unless
// it looks in a hidden zone, where skipping it would give something away.
func (g *Game) askParts(f *frame, r *request, parts matching.Parts) []ref {
	q, base := &g.question, len(g.pool)
	q.parts = parts
	q.request.copyFrom(r)
	if _, most := r.Bounds(parts); most > 0 || r.hidden {
		g.show(q.player, r)
		for _, i := range g.ask(f) {
			r.Pick(int(i), parts)
			g.pool = append(g.pool, g.refTo(r.Candidates[i].Item.card.ix))
		}
	}
	if len(r.Quotas) > 1 {
		r.Close(parts)
	}
	return g.pool[base:]
}

// show lets the chooser see the candidates that they may, and the whole of a deck that they search.
func (g *Game) show(p Player, r *request) {
	for i := range r.Candidates {
		if c := &r.Candidates[i].Item; c.shown {
			g.cards[c.card.ix].known &^= placeUnknown
			g.learn(c.card.ix, only(p))
		}
	}
	for owner := A; owner <= B; owner++ {
		if r.search.include(owner) {
			for _, ix := range g.zone(owner, Deck) {
				g.cards[ix].known = g.cards[ix].known&^placeUnknown | only(p)
			}
		}
	}
}

// announce says which cards were chosen, where everyone can see them.
func (g *Game) announce(p Player, picked []ref) {
	for _, r := range picked {
		if c := &g.cards[r.ix]; !g.liesHidden(c) {
			e := g.emitAbout(Chose, r)
			e.player, e.from = p, c.zone
		}
	}
}

// shuffleSearched shuffles each deck that was searched, whatever was chosen.
func (g *Game) shuffleSearched(chooser Player, r *request, picked []ref) {
	for owner := A; owner <= B && r.search != 0; owner++ {
		if !r.search.include(owner) {
			continue
		}
		g.shuffleByEffect(owner, Deck)
		for _, found := range picked {
			if c := &g.cards[found.ix]; c.zone == Deck && c.owner == owner {
				c.known = placeUnknown | only(chooser)
				g.renewInstance(found.ix) // the one that the shuffle gave it tells its place
				g.redo |= redoKnowledge
			}
		}
	}
}

// askOptions asks for n of the options, in order.
func (g *Game) askOptions(f *frame, p Player, kind QuestionKind, prompt string, options []option, n int) []uint16 {
	g.openOptions(f, p, kind, prompt, options, n)
	return g.ask(f)
}

func (g *Game) openOptions(f *frame, p Player, kind QuestionKind, prompt string, options []option, n int) {
	q := &g.question
	q.open(f, p, kind, prompt)
	q.options = options
	q.request.reset()
	q.request.AddPart(int32(n), int32(n))
	for i := range options {
		q.request.Candidates = append(q.request.Candidates, matching.Candidate[candidate]{Fits: matching.Parts(truth(options[i].legal))})
	}
}

// askOption asks for one option. If the game has ended, the answer is the last.
func (g *Game) askOption(f *frame, p Player, kind QuestionKind, prompt string, options []option) int {
	picks := g.askOptions(f, p, kind, prompt, options, 1)
	if len(picks) == 0 {
		return len(options) - 1
	}
	g.emitChoice(Chose, &f.link, p, &options[picks[0]].label)
	return int(picks[0])
}

func (g *Game) emitChoice(kind EventKind, l *link, p Player, label *string) {
	e := g.emitLink(kind, l)
	e.player, e.detail = p, g.log.keep(label)
}

func optionsFor(labels []string) []option {
	options := make([]option, len(labels))
	for i, label := range labels {
		options[i] = option{label: label, legal: true}
	}
	return options
}

var (
	yesOrNo = optionsFor([]string{"yes", "no"})
	onlyNo  = []option{{label: "yes"}, {label: "no", legal: true}}
)

func (g *Game) askYesNo(f *frame, p Player, prompt string, possible bool) bool {
	options := yesOrNo
	if !possible {
		options = onlyNo
	}
	return g.askOption(f, p, YesNoQuestion, prompt, options) == 0
}

func (g *Game) askNumber(f *frame, p Player, prompt string, low, high int32) int32 {
	g.charge(f, int(high-low))
	options := make([]option, high-low+1)
	for i := range options {
		options[i] = option{label: strconv.Itoa(int(low) + i), legal: true}
	}
	return low + int32(g.askOption(f, p, NumberQuestion, prompt, options))
}

// secret is an answer that the opponent learns when the effect that asked for it ends.
type secret struct {
	link   link
	player Player
	label  *string
	answer int // its place among the attempt's answers
}

func (g *Game) askSecretly(f *frame, p Player, prompt string, options []option) int {
	g.openOptions(f, p, OptionQuestion, prompt, options, 1)
	g.question.secret = true
	pick := g.ask(f)[0]
	s := secret{f.link, p, &options[pick].label, g.answered - 1}
	g.secrets = append(g.secrets, s)
	g.emitChoice(ChoseSecretly, &s.link, p, s.label)
	return int(pick)
}

// disclose tells everyone the secrets from this one on.
func (g *Game) disclose(first int) {
	for _, s := range g.secrets[first:] {
		g.attempt.answers[s.answer].secretAmong = 0
		g.emitChoice(Chose, &s.link, s.player, s.label)
	}
	g.secrets = g.secrets[:first]
}
