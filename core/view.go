package core

// View is the game as one viewer may know it. It costs nothing to make, and each method reads the
// game as it is then. What it returns is shared: read, but do not write.
type View struct {
	g      *Game
	viewer Player
}

// Viewer is whose view this is.
func (v View) Viewer() Player { return v.viewer }

// Rulebook is what the game is played by.
func (v View) Rulebook() *Rulebook { return v.g.rules }

// Turn counts from 1, the first player's first turn. It is 0 during set-up.
func (v View) Turn() int { return int(v.g.turn) }

// TurnPlayer is whose turn it is, and during set-up who goes first.
func (v View) TurnPlayer() Player { return v.g.turnPlayer }

// Phase is the part of the turn.
func (v View) Phase() Phase { return min(Phase(v.g.phase), PackPhase) }

// PhaseName is the phase's name, a pack's own included.
func (v View) PhaseName() string { return v.g.book.Phases[v.g.phase].Name }

// Waiting is who decides next, or Nobody when the game is over.
func (v View) Waiting() Player { return v.g.Waiting() }

// Winner is A or B, or Nobody after a draw and while the game goes on.
func (v View) Winner() Player { return v.g.winner }

// Ending is how the game ended, or NotOver.
func (v View) Ending() Ending { return v.g.ending }

// InWindow reports whether a window is open, so that the waiting player may respond or pass.
func (v View) InWindow() bool { return v.g.inWindow() }

// PassCloses reports whether the next pass closes the window that is open.
func (v View) PassCloses() bool {
	return v.g.inOnePlayerWindow() || v.g.window.open && int(v.g.window.passes)+1 >= v.g.settings.Passes
}

// Life is what A or B has left.
func (v View) Life(p Player) int { return int(v.g.seats[p&1].life) }

// Chakra is how many Chakra cards A or B has face up, and face down.
func (v View) Chakra(p Player) (faceUp, faceDown int) {
	s := &v.g.seats[p&1]
	return int(s.chakra), int(s.spent)
}

// DealtChakra is how many Chakra cards A or B began the game with.
func (v View) DealtChakra(p Player) int { return int(v.g.seats[p&1].dealtChakra) }

// SummonRested reports whether A or B has no normal summon left.
func (v View) SummonRested(p Player) bool {
	return int(v.g.seats[p&1].summons) >= max(v.g.settings.NormalSummons, 1)
}

func (v View) decides() bool { return v.viewer == Judge || v.viewer == v.g.Waiting() }

// Moves lists the legal moves if the viewer is the waiting player or the Judge, and else none.
func (v View) Moves() []Move {
	if !v.decides() {
		return nil
	}
	return v.g.Moves()
}

// Count is how many cards a player has in a zone.
func (v View) Count(p Player, z Zone) int {
	if !v.g.exists(p, z) || z == Rules {
		return 0
	}
	return v.g.count(p, z)
}

// Cards lists a player's cards in a zone, hidden ones too, in order of arrival; a deck is top first.
func (v View) Cards(p Player, z Zone) []Card {
	cards := make([]Card, v.Count(p, z))
	for i := range cards {
		cards[i] = v.Card(Ref{p, z, uint16(i)})
	}
	return cards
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
