package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// reason builds the sentence for a refusal.
func (r *refused) reason() string {
	p, say := r.move.Player, fmt.Sprintf
	name := r.nameFor(p, r.card)
	switch r.code {
	case gameOver:
		return "the game is over"
	case notYourMove:
		return say("the game is waiting for %s, not %s", r.Waiting(), p)
	case questionOpen:
		return say("%s must first answer the question: %s", p, r.question.prompt)
	case noQuestion:
		return "there is no question to answer"
	case noSuchCard:
		return "there is no card in that place"
	case wrongZone:
		return r.wrongZoneReason(name)
	case noSupport:
		return name + " has no support, so it cannot be set"
	case noAbility:
		return name + " has no such ability to activate"
	case negatedCard:
		return name + " has its effects negated"
	case noBattlePhase:
		return "these rules have no Battle phase: attack in the Main phase (turn.battle_phase)"
	case noWindow:
		return "no window is open, so there is nothing to pass on"
	case windowOpen:
		return "a window is open: respond, or pass"
	case wrongPhase:
		return r.wrongPhaseReason()
	case wrongTiming:
		return r.wrongTimingReason(name)
	case notFromHand:
		return name + "'s support cannot be activated from the hand now; it must be set first"
	case setThisTurn:
		return name + " was set this turn (support.usable_when_set)"
	case tooEarly:
		if r.move.Kind == Recover {
			return say("Recovery starts in turn %d (recovery.from_turn)", r.settings.RecoveryFromTurn)
		}
		return say("attacks start in turn %d (combat.from_turn)", r.settings.CombatFromTurn)
	case zoneFull:
		if r.move.Kind == Set {
			return r.fullWords(p, Support, nil)
		}
		return r.fullWords(p, Field, r.def(r.card))
	case prohibited:
		return r.prohibitedReason(name)
	case summonUsed:
		return say("%s's Summon card is rested: no normal summon is left this turn", p)
	case isRested:
		return name + " is rested"
	case summonedThisTurn:
		return name + " was summoned this turn" + r.lacking(effect.AttackWhenSummoned)
	case badTarget:
		return "an attack's target is the opponent's Leader or one of their Characters"
	case targetProtected:
		return r.nameFor(p, r.target) + " cannot be attacked" + r.because(r.target, effect.BeAttacked)
	case targetStanding:
		return r.nameFor(p, r.target) + " is standing, and only a rested Character can be attacked"
	case oncePerTurn:
		if r.cards[r.card].zone == Rules {
			return say("%s has already used that rule this turn", p)
		}
		return name + " has already used that ability this turn"
	case nothingToRecover:
		return say("%s has no Chakra face down", p)
	case conditionUnmet:
		if hint := r.bill.blame.Hint; hint != "" {
			return hint
		}
		return "the condition of " + name + " is not met"
	case noChakra:
		return say("that costs %d Chakra, and %s has %d face up", r.bill.chakra, p, r.seats[p].chakra)
	case cannotPay:
		return r.cannotPayReason(name)
	case noTargets:
		return name + " does not have enough legal targets"
	case badChoice:
		return r.badChoiceReason(name)
	case tooFew:
		least, _ := r.question.bounds()
		return say("the answer is not complete: it takes %d, and has %d (%s)", least, len(r.question.picks), r.question.prompt)
	}
	return "that is not one of the legal moves"
}

func (r *refused) wrongZoneReason(name string) string {
	m := r.move
	where := fmt.Sprintf("%s is in %s's %s", name, m.Card.Owner, r.book.Zones[m.Card.Zone].Name)
	switch {
	case m.Card.Owner != m.Player:
		return where + ", and a player uses only their own cards"
	case m.Kind == Attack:
		return where + ", and only a Leader or a Character on the field attacks"
	case m.Kind != Activate:
		return fmt.Sprintf("%s, and a player can %s only from the hand", where, m.Kind)
	case m.Card.Zone.inPlay():
		return name + " is on the field, where it cannot use its support"
	}
	return where + "; an ability works on the field, and a support from the hand or set"
}

func (r *refused) wrongPhaseReason() string {
	switch kind := r.move.Kind; {
	case r.phase == SetupPhase:
		return "first keep the opening hand, or take a mulligan"
	case kind == Keep || kind == Mulligan:
		return "the opening hands are already settled"
	case r.window.open:
		return fmt.Sprintf("a player cannot %s while a window is open", kind)
	case kind == Attack:
		return "attacks belong to the Battle phase: enter it first"
	case kind == Battle:
		return "this is already the Battle phase"
	default:
		return fmt.Sprintf("a player can %s only in their Main phase, and there is no way back to it", kind)
	}
}

func (r *refused) wrongTimingReason(name string) string {
	switch {
	case r.ability != nil:
		return fmt.Sprintf("this is not the moment for %s, whose timing is %s", name, strings.Join(r.rules.abilities[r.ability.ID].Timings, " or "))
	case r.settings.RecoveryWhen == effect.RecoverNever:
		return "these rules have no Recovery (recovery.when)"
	}
	return "Recovery is only for your own Main phase, with no window open (recovery.when)"
}

func (g *Game) fullWords(p Player, z Zone, d *def) string {
	name, limit := g.book.Zones[z].Name, g.book.Zones[z].Limit
	switch {
	case z == Support:
		limit = g.settings.Supports
	case z == Field && g.inEXZone(d):
		name, limit = "EX", g.settings.EXCharacters
	case z == Field:
		name, limit = "Character", g.settings.Characters
	}
	return fmt.Sprintf("%s's %s zone is full: it holds %d", p, name, limit)
}

// lacking names the keywords that would allow something.
func (r *refused) lacking(what effect.Permission) string {
	var names []string
	for _, k := range r.book.Keywords {
		if k.Can&what != 0 {
			names = append(names, k.Name)
		}
	}
	if len(names) == 0 || r.cannot(r.card, what) {
		return r.because(r.card, what)
	}
	return " and lacks " + strings.Join(names, " or ")
}

func (r *refused) prohibitedReason(name string) string {
	switch r.move.Kind {
	case Recover:
		return r.move.Player.String() + " cannot turn Chakra face up" + r.because(r.card, effect.RecoverChakra)
	case Summon:
		return name + " cannot be summoned" + r.because(r.card, effect.Summon|effect.BeSummoned)
	case Set:
		return name + " cannot be set" + r.because(r.card, effect.BeSet)
	case Attack:
		return name + " cannot attack" + r.because(r.card, effect.Attack)
	}
	return name + " cannot be activated" + r.because(r.card, effect.Activate)
}

// because names the source of a prohibition on a card or its owner.
func (r *refused) because(ix cardIx, what effect.Permission) string {
	c := &r.cards[ix]
	for _, m := range r.applied {
		onOwner := m.player == c.owner || m.card.some() && r.cards[m.card.ix].owner == c.owner && m.cannot&what&effect.PlayerPermissions != 0
		if m.cannot&what != 0 && (m.card.serial == c.serial || onOwner) {
			return ", because of " + r.defs[m.source].title()
		}
	}
	return ""
}

func (r *refused) cannotPayReason(name string) string {
	b := &r.bill
	missing := "it cannot itself be rested or trashed"
	short := slices.IndexFunc(b.counters, func(c counter) bool { return r.countersOn(c.card, c.name) < c.n })
	switch {
	case b.life > 0 && b.life > r.seats[b.payer].life:
		missing = fmt.Sprintf("it takes %d Life", b.life)
	case short >= 0:
		c := b.counters[short]
		missing = fmt.Sprintf("it has %d of the %d %s counters that it takes", r.countersOn(c.card, c.name), c.n, c.name)
	case !b.trash.feasible():
		missing = "there are too few suitable cards to trash"
	case !b.rest.feasible():
		missing = "there are too few suitable standing cards to rest"
	case b.restSelf && r.cards[b.card.ix].rested:
		missing = "it is already rested"
	}
	if r.move.Kind == Summon && r.def(r.card).Requirements != nil {
		return fmt.Sprintf("the requirements of %s are not met: %s", name, missing)
	}
	return fmt.Sprintf("the cost for %s cannot be paid: %s", name, missing)
}

func (r *refused) badChoiceReason(name string) string {
	q := &r.question
	i := int(r.move.Option)
	switch {
	case q.kind.ofCards() && r.move.Kind != ChooseCard:
		return "this question is answered with cards: " + q.prompt
	case q.kind.ofCards():
		i = slices.IndexFunc(q.demand.cards, func(c candidate) bool { return c.card.ix == r.card })
	case r.move.Kind == ChooseOption && i >= 0 && i < len(q.options):
		name = fmt.Sprintf("%q", q.options[i].Label)
	default:
		return "that is not one of the options: " + q.prompt
	}
	switch {
	case i >= 0 && q.demand.cards[i].picked:
		return name + " is already picked"
	case i >= 0 && q.concerns(i):
		return "with " + name + ", the cards picked could not meet every requirement"
	case q.kind == YesNoQuestion:
		return "the cost cannot be paid, so the only answer is no"
	case q.kind == ModeQuestion:
		return name + " does not have enough legal targets"
	}
	return fmt.Sprintf("%s is not one of the choices (%s)", name, q.prompt)
}
