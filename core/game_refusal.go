package core

import (
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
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

// RefusalCodes lists every [Refusal.Code].
func RefusalCodes() []string { return slices.Clone(check.Names) }

// Why is the *Refusal that a move would get, or nil if it is legal. Only the Judge may ask about
// another player's move.
func (v View) Why(m Move) error {
	if v.viewer != Judge && v.viewer != m.Player {
		return &Refusal{Code: check.Names[check.NotYourMove], Reason: "that would be " + m.Player.String() + "'s move"}
	}
	if slices.Contains(v.g.moves, m) {
		return nil
	}
	return v.g.refuse(m)
}

// refuse explains a move that is not listed. The checks run on a copy, so that nothing changes.
func (g *Game) refuse(m Move) *Refusal {
	c := g.cloneForTrial()
	defer c.Recycle()
	why := refused{Game: c, move: m, code: check.NoSuchMove}
	if fault := c.guard(func(*Game) { why.code = why.examine() }); fault != nil || why.code == check.Legal {
		why.code = check.NoSuchMove
	}
	return &Refusal{Code: check.Names[why.code], Reason: why.sentence()}
}

// refused is a move under examination.
type refused struct {
	*Game
	move         Move
	code         check.Code
	card, target cardIx
	ability      *effect.Ability
}

func (r *refused) examine() check.Code {
	m := r.move
	switch {
	case r.over():
		return check.GameOver
	case m.Player != r.Waiting():
		return check.NotYourMove
	case r.asking && !m.Kind.answers():
		return check.QuestionOpen
	case r.asking:
		return r.checkAnswer()
	case m.Kind.answers():
		return check.NoQuestion
	case r.decidingHands() != (m.Kind == Keep || m.Kind == Mulligan):
		return check.WrongPhase
	}
	now := r.moments(m.Player)
	switch m.Kind {
	case Recover:
		r.card = r.leader(m.Player)
		return r.checkRecovery(m.Player, now)
	case Battle:
		return r.checkBattle(now)
	case End:
		r.card, _ = r.dutyBound(m.Player, now)
		return r.checkEnd(m.Player, now)
	case Next:
		return r.checkNext()
	case Pass:
		if !r.inWindow() {
			return check.NoWindow
		}
	case Summon, Set, Activate, Attack:
		return r.checkCardMove(now)
	}
	return check.NoSuchMove
}

func (r *refused) checkCardMove(now effect.Window) check.Code {
	m := r.move
	var found bool
	if r.card, found = r.at(m.Card); !found {
		return check.NoSuchCard
	}
	z := m.Card.Zone
	switch {
	case m.Card.Owner != m.Player:
		return check.WrongZone
	case m.Kind == Summon:
		return r.checkSummon(r.card, now)
	case m.Kind == Set:
		return r.checkSet(r.card, now)
	case m.Kind == Activate && r.sees(m.Player, r.card):
		return r.checkAbility(now)
	case m.Kind == Attack && (z == Leader || z == Field):
		if r.target, found = r.at(m.Target); !found {
			return check.NoSuchCard
		}
		if t := m.Target; t.Owner == m.Player || t.Zone != Leader && t.Zone != Field {
			return min(check.BadTarget, r.checkAttackMoment(now).First())
		}
		return r.checkAttack(r.card, r.target, now)
	}
	return check.WrongZone
}

// checkAbility examines the ability that the move names, or else the first that the card could use there.
func (r *refused) checkAbility(now effect.Window) check.Code {
	z, is := r.move.Card.Zone, r.current(r.card)
	named := func(a ability) bool { return a.ID == r.move.Option }
	usable := r.abilitiesOf(r.card, effect.Activated)
	supportsWork := (Hand.set()|Support.set()|r.rules.furtherZones(effect.SupportMove))&z.set() != 0
	if supportsWork {
		usable = slices.Concat(r.abilitiesOf(r.card, effect.SupportAbility), usable)
	}
	if i := slices.IndexFunc(usable, named); i >= 0 {
		r.ability = usable[i].Ability
		_, code := r.findActivation(r.card, r.ability.ID, now)
		return code
	}
	elsewhere := slices.Concat(is.abilities[effect.SupportAbility], is.abilities[effect.Activated])
	if i := slices.IndexFunc(elsewhere, named); i >= 0 {
		r.ability = elsewhere[i].Ability
	}
	switch {
	case len(usable) == 0 && !supportsWork && !r.isInPlay(z):
		return check.WrongZone
	case is.Negated:
		return check.Negated
	case r.ability != nil || len(usable) == 0 && len(elsewhere) > 0:
		return check.WrongZone
	case len(usable) == 0:
		return check.NoAbility
	}
	r.ability = usable[0].Ability
	if code := r.checkActivate(r.card, usable[0], now); code != check.Legal {
		return code
	}
	return check.NoAbility
}

func (r *refused) checkAnswer() check.Code {
	if r.move.Kind == Done {
		return check.TooFew
	}
	var found bool
	if r.card, found = r.at(r.move.Card); !found && r.move.Kind == ChooseCard {
		return check.NoSuchCard
	}
	return check.BadChoice
}
