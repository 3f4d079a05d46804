package core

// asksForAny reports whether the open question is for cards, any of which will do, and has no pick yet.
func (g *Game) asksForAny() bool {
	q := &g.question
	return q.kind.ofCards() && len(q.picks) == 0 && len(q.request.Candidates) > 0 && q.request.TakesAny(0) && q.parts&1 != 0 && !g.rules.plain
}

// listEveryCandidate is listAnswers for a question that asks for any.
func (g *Game) listEveryCandidate() bool {
	if !g.asksForAny() {
		return false
	}
	q := &g.question
	moves, blank := g.roomFor(len(q.places))[:len(q.places)], [1]Move{{Player: q.player, Kind: ChooseCard}}
	for i := range moves {
		moves[i] = blank[0]
		moves[i].Card = q.places[i]
	}
	g.moves = moves
	if q.request.Quotas[0].Min == 0 {
		g.offer(q.player, Done)
	}
	return true
}

// answerAtOnce spares a question for one card its list of moves, if a die or a line gives the place of the answer.
func (g *Game) answerAtOnce() bool {
	q := &g.question
	die := g.players.dice[q.player&1]
	if die == nil && g.trial.line == nil || !g.asksForAny() || q.request.Quotas[0].Max != 1 {
		return false
	}
	candidates, i := q.request.Candidates, 0
	options := len(candidates) + int(truth(q.request.Quotas[0].Min == 0))
	if g.trial.line != nil {
		i = g.trial.knownPick(options)
	} else if options > 1 {
		g.players.decisions++
		i = die.Below(options)
	}
	switch {
	case i < 0:
		return false
	case i == len(candidates):
		g.trail.noteAnswer(&Move{Player: q.player, Kind: Done})
	case g.trail.start != nil:
		g.trail.noteAnswer(&Move{Player: q.player, Kind: ChooseCard, Card: g.handle(candidates[i].Item.card.ix)})
		fallthrough
	default:
		q.take(i)
	}
	g.recordAnswer()
	return true
}
