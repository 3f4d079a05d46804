package core

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// ErrIllegal matches every *Refusal, with errors.Is.
var ErrIllegal = errors.New("illegal move")

// Refusal says which rule forbids a move. Its Reason holds only what the move's player knows.
type Refusal struct {
	Code   string `json:"code"` // stable, such as "zone_full"; docs/rules.md lists them
	Reason string `json:"reason"`
}

func (r *Refusal) Error() string { return r.Reason }

// Is matches ErrIllegal.
func (r *Refusal) Is(target error) bool { return target == ErrIllegal }

// Why is the *Refusal that a move would get, or nil if it is legal. Only the Judge may ask about
// another player's move.
func (v View) Why(m Move) error {
	if v.viewer != Judge && v.viewer != m.Player {
		return &Refusal{Code: codeNames[notYourMove], Reason: "that would be " + m.Player.String() + "'s move"}
	}
	if slices.Contains(v.g.moves, m) {
		return nil
	}
	return v.g.refuse(m)
}

// refuse explains a move that is not listed. The checks run on a copy, so that nothing changes.
func (g *Game) refuse(m Move) *Refusal {
	c := g.Clone()
	defer c.Recycle()
	why := refused{Game: c, move: m, code: noSuchMove}
	if fault := c.guard(func(*Game) { why.code = why.check() }); fault != nil || why.code == legal {
		why.code = noSuchMove
	}
	return &Refusal{Code: codeNames[why.code], Reason: why.reason()}
}

// refused is a move under examination.
type refused struct {
	*Game
	move         Move
	code         code
	card, target cardIx
	ability      *effect.Ability
}

func (r *refused) check() code {
	m := r.move
	switch {
	case r.over():
		return gameOver
	case m.Player != r.Waiting():
		return notYourMove
	case r.asking && !m.Kind.answers():
		return questionOpen
	case r.asking:
		return r.checkAnswer()
	case m.Kind.answers():
		return noQuestion
	case (r.phase == SetupPhase) != (m.Kind == Keep || m.Kind == Mulligan):
		return wrongPhase
	}
	now := r.moments(m.Player)
	switch m.Kind {
	case Recover:
		r.card = r.leader(m.Player)
		return r.checkRecovery(m.Player, now)
	case Battle:
		return r.checkBattle(now)
	case End:
		if r.window.open {
			return windowOpen
		}
	case Pass:
		if !r.window.open {
			return noWindow
		}
	case Summon, Set, Activate, Attack:
		return r.checkCardMove(now)
	}
	return noSuchMove
}

func (r *refused) checkCardMove(now effect.Window) code {
	m := r.move
	var found bool
	if r.card, found = r.at(m.Card); !found {
		return noSuchCard
	}
	z := m.Card.Zone
	switch {
	case m.Card.Owner != m.Player:
		return wrongZone
	case m.Kind == Summon && z == Hand:
		return r.checkSummon(r.card, now)
	case m.Kind == Set && z == Hand:
		return r.checkSet(r.card, now)
	case m.Kind == Activate && (z.inPlay() || z == Hand || z == Support):
		return r.checkAbility(now)
	case m.Kind == Attack && (z == Leader || z == Field):
		if r.target, found = r.at(m.Target); !found {
			return noSuchCard
		}
		if t := m.Target; t.Owner == m.Player || t.Zone != Leader && t.Zone != Field {
			return min(badTarget, r.checkAttackMoment(now).first())
		}
		return r.checkAttack(r.card, r.target, now)
	}
	return wrongZone
}

// checkAbility examines the ability that the move names, or else the first that the card could use there.
func (r *refused) checkAbility(now effect.Window) code {
	kind, other := effect.SupportAbility, effect.Activated
	if r.move.Card.Zone.inPlay() {
		kind, other = other, kind
	}
	usable := r.abilitiesOf(r.card, kind)
	if i := slices.IndexFunc(usable, func(a *effect.Ability) bool { return a.ID == r.move.Option }); i >= 0 {
		r.ability = usable[i]
		return r.checkActivate(r.card, r.ability, now)
	}
	switch {
	case r.statsOf(r.card).Negated:
		return negatedCard
	case slices.ContainsFunc(r.def(r.card).Of[other], func(a *effect.Ability) bool { return len(usable) == 0 || a.ID == r.move.Option }):
		return wrongZone
	case len(usable) == 0:
		return noAbility
	}
	r.ability = usable[0]
	if c := r.checkActivate(r.card, r.ability, now); c != legal {
		return c
	}
	return noAbility
}

func (r *refused) checkAnswer() code {
	if r.move.Kind == Done {
		return tooFew
	}
	var found bool
	if r.card, found = r.at(r.move.Card); !found && r.move.Kind == ChooseCard {
		return noSuchCard
	}
	return badChoice
}
