package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/random"
)

func contextVerbs() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpNegate: onAnswered(func(s script, l *link, _ *effect.Op) {
			if !l.negated {
				l.negated = true
				s.emitLink(Negated, l)
			}
		}),
		effect.OpCopy: onAnswered(func(s script, l *link, _ *effect.Op) { s.copyLink(l) }),
		effect.OpRetarget: onAnswered(func(s script, l *link, op *effect.Op) {
			if r := s.theOne(op.Cards, "one card takes a target's place"); r.some() {
				s.retarget(l, r)
			}
		}),
		effect.OpInterrupt: doing(func(s script, _ *effect.Op) { s.interrupt() }),
		effect.OpRedirect: doing(func(s script, op *effect.Op) {
			if r := s.theOne(op.Cards, "an attack has one target"); r.some() {
				s.redirect(r, s.reasonFor(r))
			}
		}),
		effect.OpLater:       doing(script.startDelayed),
		effect.OpProceed:     doing(script.letHappen),
		effect.OpRaise:       doing(func(s script, op *effect.Op) { s.raiseEvent(op, ref{}, s.frame.controller) }),
		effect.OpRaiseFor:    doing(script.raiseForEach),
		effect.OpSettle:      doing(script.settleNow),
		effect.OpRandom:      script.roll,
		effect.OpRandomCards: script.randomCards,
	}
}

// onAnswered makes the handler of a verb on the answered link. Without one it does nothing.
func onAnswered(verb func(script, *link, *effect.Op)) handler {
	return doing(func(s script, op *effect.Op) {
		if l := s.answeredBy(&s.frame); l != nil {
			verb(s, l, op)
		}
	})
}

func (s script) startDelayed(op *effect.Op) {
	var names []string
	for _, a := range s.rules.delayedIn[s.frame.ab.Script] {
		if a.Name == op.Text {
			from := len(s.pool)
			s.later(a, s.present(op.Cards))
			s.pool = s.pool[:from]
			return
		}
		names = append(names, a.Name)
	}
	hint := fmt.Sprintf("it has %q", names)
	if len(names) == 0 {
		hint = fmt.Sprintf("add delayed { name = %q, on = \"turn_end\", effect = ... }", op.Text)
	}
	s.fail(fmt.Sprintf("this script has no delayed effect named %q", op.Text), hint)
}

func (s script) letHappen(op *effect.Op) {
	if s.frame.ab.Kind != effect.Replace {
		s.fail("ctx:proceed() belongs in the effect of a `replace`", "here there is no replaced event to let happen")
	}
	s.proceed(op.N)
}

func (s script) raiseForEach(op *effect.Op) {
	from := len(s.pool)
	for _, r := range s.cardsOf(op.Cards) {
		s.raiseEvent(op, r, s.snapshotOf(r).controller)
	}
	s.pool = s.pool[:from]
}

func (s script) raiseEvent(op *effect.Op, r ref, p Player) {
	s.charge(&s.frame, opSteps)
	e := s.emitAbout(Raised, r)
	e.player, e.amount, e.detail = p, op.N, s.log.keep(&s.book.Events[op.Max])
	s.fire(&happening{kind: effect.Event(op.Max), card: r, reason: s.reasonFor(r), player: p, amount: op.N})
	s.touch()
}

// settleNow checks K.O.s and losses and resolves the waiting triggers, in the middle of an effect.
func (s script) settleNow(*effect.Op) {
	if s.frame.depth >= maxNesting {
		s.fail(fmt.Sprintf("effects that call ctx:settle() nest more than %d deep", maxNesting), "give one of the triggers once_per_turn = true, or a `when` that stops it")
	}
	s.settleWith(anyTrigger)
}

// roll gives the next number that a judge has fixed, or else one from the game's seed.
func (s script) roll(op *effect.Op) int32 {
	n := op.N + int32(s.rng.Below(int(op.Max-op.N)+1))
	if len(s.rolls) > 0 {
		n = s.rolls[0]
		s.rolls = slices.Delete(s.rolls, 0, 1)
	}
	if n < op.N || n > op.Max {
		s.fail(fmt.Sprintf("the next roll is fixed as %d, and this one is from %d to %d", n, op.N, op.Max), "change the line `given rolls`")
	}
	s.emitLink(Rolled, &s.frame.link).amount = n
	return n
}

func (s script) randomCards(op *effect.Op) int32 {
	from, whole := len(s.pool), s.group(op.Cards)
	s.pool = append(s.pool, s.cardsOf(op.Cards)...)
	random.Shuffle(&s.rng, s.pool[from:])
	s.pool = s.pool[:min(len(s.pool), from+int(op.N))]
	return s.groupSince(from, origin{hidden: whole.hidden, follows: whole.follows})
}

func playerVerbs() map[effect.Code]handler {
	return map[effect.Code]handler{
		effect.OpDraw: forPlayer(func(s script, p Player, op *effect.Op) int32 {
			from := len(s.pool)
			s.draw(new(s.toPlayer(p, op.N)))
			return s.groupSince(from, origin{hidden: true})
		}),
		effect.OpGainLife: onPlayer(func(s script, p Player, op *effect.Op) { s.gainLife(s.toPlayer(p, op.N)) }),
		effect.OpLoseLife: onPlayer(func(s script, p Player, op *effect.Op) { s.loseLife(new(s.toPlayer(p, op.N))) }),
		effect.OpRecoverChakra: onPlayer(func(s script, p Player, op *effect.Op) {
			s.recoverChakra(new(s.toPlayer(p, orAll(op.N, s.seats[p].spent))))
		}),
		effect.OpSpendChakra:  onPlayer(func(s script, p Player, op *effect.Op) { s.spendChakra(p, op.N) }),
		effect.OpAddChakra:    onPlayer(func(s script, p Player, op *effect.Op) { s.addChakra(p, op.N) }),
		effect.OpRemoveChakra: onPlayer(func(s script, p Player, op *effect.Op) { s.removeChakra(p, op.N) }),
		effect.OpWin:          onPlayer(func(s script, p Player, _ *effect.Op) { s.win(p) }),
		effect.OpExtraTurn:    onPlayer(func(s script, p Player, _ *effect.Op) { s.grantExtraTurn(p) }),
		effect.OpSkip:         onPlayer(func(s script, p Player, op *effect.Op) { s.skipPhase(p, effect.Phase(op.N)) }),
		effect.OpShuffle:      onPlayer(func(s script, p Player, _ *effect.Op) { s.shuffleByEffect(p, Deck) }),
		effect.OpPlayerGets:   onPlayer(func(s script, p Player, op *effect.Op) { s.modify(&s.frame, ref{}, p, op.Change) }),
		effect.OpLook:         forPlayer(script.lookAt),
		effect.OpCreate:       forPlayer(script.createByID),
		effect.OpCreateLike:   forPlayer(script.createLike),
	}
}

// onPlayer makes the handler of a verb on a player that gives no answer.
func onPlayer(verb func(script, Player, *effect.Op)) handler {
	return forPlayer(func(s script, p Player, op *effect.Op) int32 {
		verb(s, p, op)
		return 0
	})
}

// orAll is an amount that a script gave, or all that there is if it gave none.
func orAll(n, all int32) int32 {
	if n < 0 {
		return all
	}
	return n
}

func (s script) toPlayer(p Player, amount int32) happening {
	return happening{player: p, reason: s.reasonFor(ref{}), amount: amount}
}

func (s script) lookAt(p Player, op *effect.Op) int32 {
	for _, r := range s.cardsOf(op.Cards) {
		if s.live(r) {
			s.look(p, r)
		}
	}
	return int32(op.Cards)
}

func (s script) createByID(p Player, op *effect.Op) int32 {
	token := s.book.Card(op.Text)
	if token == nil || !token.Token {
		s.fail(fmt.Sprintf("there is no token %q", op.Text), "create takes a card, or the id of one whose TOML has token = true")
	}
	return s.create(p, op.N, defIx(token.Index))
}

func (s script) createLike(p Player, op *effect.Op) int32 {
	var faces []defIx
	for _, r := range s.cardsOf(op.Cards) {
		faces = append(faces, s.snapshotOf(r).face)
	}
	return s.create(p, op.N, faces...)
}

func (s script) create(p Player, n int32, faces ...defIx) int32 {
	from := len(s.pool)
	for _, face := range faces {
		s.createTokens(p, face, n, s.reasonFor(ref{}))
	}
	s.pool = append(s.pool[:from], slices.DeleteFunc(s.pool[from:], func(r ref) bool { return !s.live(r) })...)
	return s.groupSince(from, origin{})
}
