package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// sentence builds the sentence for a refusal.
func (r *refused) sentence() string {
	p, say := r.move.Player, fmt.Sprintf
	name := r.nameFor(p, r.card)
	switch r.code {
	case check.GameOver:
		return "the game is over"
	case check.NotYourMove:
		return say("the game is waiting for %s, not %s", r.Waiting(), p)
	case check.QuestionOpen:
		return say("%s must first answer the question: %s", p, r.question.words())
	case check.NoQuestion:
		return "there is no question to answer"
	case check.NoSuchCard:
		return "there is no card in that place"
	case check.WrongZone:
		return r.wrongZoneReason(name)
	case check.NoSupport:
		return name + " has no support, so it cannot be set"
	case check.NoAbility:
		return name + " has no such ability to activate"
	case check.Negated:
		return name + " has its effects negated"
	case check.NoBattlePhase:
		return "these rules have no Battle phase: attack in the Main phase (turn.battle_phase)"
	case check.NoWindow:
		if r.inPhaseWithMoves() {
			return "no window is open, so there is nothing to pass on: go on with `next`"
		}
		return "no window is open, so there is nothing to pass on"
	case check.WindowOpen:
		return "a window is open: respond, or pass"
	case check.WrongPhase:
		return r.wrongPhaseReason()
	case check.WrongTiming:
		return r.wrongTimingReason(name)
	case check.NotFromHand:
		return name + "'s support cannot be activated from the hand now; it must be set first"
	case check.SetThisTurn:
		return name + " was set this turn (support.usable_when_set)"
	case check.TooEarly:
		if r.move.Kind == Recover {
			return say("Recovery starts in turn %d (recovery.from_turn)", r.settings.RecoveryFromTurn)
		}
		return say("attacks start in turn %d (combat.from_turn)", r.settings.CombatFromTurn)
	case check.ZoneFull:
		if r.move.Kind == Set {
			return r.fullWords(p, Support, 0)
		}
		return r.fullWords(p, r.zoneFor(r.current(r.card).Type), r.current(r.card).Type)
	case check.Prohibited:
		return r.prohibitedReason(name)
	case check.SummonUsed:
		return say("%s's Summon card is rested: no normal summon is left this turn", p)
	case check.Rested:
		return name + " is rested"
	case check.SummonedThisTurn:
		return name + " was summoned this turn" + r.lacking(effect.AttackWhenSummoned)
	case check.BadTarget:
		return "an attack's target is the opponent's Leader or one of their Characters"
	case check.TargetProtected:
		if m := r.restriction(r.card, r.target); m != nil && !r.checkTarget(r.target).Has(check.TargetProtected) {
			return say("%s cannot attack %s, because of %s", name, r.nameFor(p, r.target), r.defs[m.source.face].title())
		}
		return r.nameFor(p, r.target) + " cannot be attacked" + r.because(r.target, effect.BeAttacked)
	case check.TargetStanding:
		return r.nameFor(p, r.target) + " is standing, and only a rested Character can be attacked"
	case check.OncePerTurn:
		if r.cards[r.card].zone == Rules {
			return say("%s has already used that rule this turn", p)
		}
		return name + " has already used that ability this turn"
	case check.OncePerGame:
		return say("%s has already used that ability of %s in this game", p, name)
	case check.MustAttack:
		return name + " must attack before the turn ends"
	case check.NothingToRecover:
		return say("%s has no Chakra face down", p)
	case check.ConditionUnmet:
		if hint := r.bill.blame.Hint; hint != "" {
			return hint
		} else if r.bill.blame.Kind == effect.Amend {
			return say("the rule %q forbids that now", r.bill.blame.Name)
		}
		return "the condition of " + name + " is not met"
	case check.NoChakra:
		return say("that costs %d Chakra, and %s has %d face up", r.bill.chakra, p, r.seats[p].chakra)
	case check.CannotPay:
		return r.cannotPayReason(name)
	case check.NoTargets:
		return name + " does not have enough legal targets"
	case check.BadChoice:
		return r.badChoiceReason(name)
	case check.TooFew:
		least, _ := r.question.request.Bounds(r.question.parts)
		return say("the answer is not complete: it takes %d, and has %d (%s)", least, len(r.question.picks), r.question.words())
	}
	return "that is not one of the legal moves"
}

func (r *refused) wrongZoneReason(name string) string {
	m := r.move
	where := fmt.Sprintf("%s is in %s's %s", name, m.Card.Owner, r.zoneDef(m.Card.Zone).Name)
	switch {
	case m.Card.Owner != m.Player:
		return where + ", and a player uses only their own cards"
	case m.Kind == Set && r.cards[r.card].owner != m.Player:
		return where + ", and a player sets only a card that they own"
	case m.Kind == Attack:
		return where + ", and only a Leader or a Character on the field attacks"
	case m.Kind == Summon && r.sees(m.Player, r.card) && r.current(r.card).Requirements != nil && r.current(r.card).Requirements.From != 0:
		return where + ", and is summoned from the " + r.zoneWords(r.current(r.card).Requirements.From)
	case r.ability != nil && r.ability.Zones != 0:
		return where + ", and that ability works in the " + r.zoneWords(r.ability.Zones)
	case r.cards[r.card].faceUp && m.Kind == Activate:
		return name + " lies face up, so its support cannot be activated again"
	case m.Kind != Activate:
		return fmt.Sprintf("%s, and a player can %s only from the hand", where, m.Kind)
	case r.worksElsewhere() != 0:
		return where + ", and its ability works in the " + r.zoneWords(r.worksElsewhere())
	case r.isInPlay(m.Card.Zone):
		return name + " is on the field, where it cannot use its support"
	}
	return where + "; an ability works on the field, and a support from the hand or set"
}

// worksElsewhere is the zones that the card's activated abilities name, if its player knows the card.
func (r *refused) worksElsewhere() (zones effect.ZoneSet) {
	if !r.sees(r.move.Player, r.card) {
		return 0
	}
	for _, a := range r.everyAbility(r.current(r.card), effect.Activated) {
		zones |= a.Zones
	}
	return zones
}

func (r *refused) wrongPhaseReason() string {
	switch kind := r.move.Kind; {
	case r.decidingHands():
		return "first keep the opening hand, or take a mulligan"
	case kind == Keep || kind == Mulligan:
		return "the opening hands are already settled"
	case kind == Next:
		return "`next` leaves a phase that a rule script adds, and this is none"
	case r.inPhaseWithMoves() && !r.inWindow():
		return fmt.Sprintf("a player cannot %s in the %s phase: go on with `next`", kind, spaced(r.book.Phases[r.phase].Name))
	case r.inWindow():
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

func (g *Game) fullWords(p Player, z Zone, t effect.Type) string {
	name, limit := g.zoneDef(z).Name, g.zoneDef(z).Limit
	switch {
	case z == Support:
		limit = g.settings.Supports
	case z == Field && g.inEXZone(t):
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
	if kind := r.move.Kind; r.battleSkipped && (kind == Battle || kind == Attack) {
		return r.move.Player.String() + "'s Battle phase is skipped in this turn"
	}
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
		onOwner := m.player == c.controller || m.card.some() && r.cards[m.card.ix].controller == c.controller && m.cannot&what&effect.PlayerPermissions != 0
		if m.cannot&what != 0 && (m.card.serial == c.serial || onOwner) {
			return ", because of " + r.defs[m.source.face].title()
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
	case len(b.choices) > 0:
		missing = "none of its choices is within reach"
	case !b.usedUp.Feasible():
		missing = "there are too few suitable cards to " + b.usedUpWords()
	case !b.reveal.Feasible():
		missing = "there are too few suitable cards to reveal"
	case !b.rest.Feasible():
		missing = "there are too few suitable standing cards to rest"
	case b.takesSelf(effect.PayRest) && r.cards[b.card.ix].rested:
		missing = "it is already rested"
	}
	if r.move.Kind == Summon && r.current(r.card).Requirements != nil {
		return fmt.Sprintf("the requirements of %s are not met: %s", name, missing)
	}
	return fmt.Sprintf("the cost for %s cannot be paid: %s", name, missing)
}

func (r *refused) badChoiceReason(name string) string {
	q := &r.question
	i := int(r.move.Option)
	switch {
	case q.kind.ofCards() && r.move.Kind != ChooseCard:
		return "this question is answered with cards: " + q.words()
	case q.kind.ofCards():
		i = slices.Index(q.places, r.move.Card)
	case r.move.Kind == ChooseOption && i >= 0 && i < len(q.options):
		name = fmt.Sprintf("%q", q.options[i].label)
	case q.kind == NumberQuestion:
		return fmt.Sprintf("the number must be from %s to %s: %s", q.options[0].label, q.options[len(q.options)-1].label, q.words())
	default:
		return "that is not one of the options: " + q.words()
	}
	switch {
	case i >= 0 && q.request.Candidates[i].Picked:
		return name + " is already picked"
	case i >= 0 && q.request.Candidates[i].Fits&q.parts != 0:
		return "with " + name + ", the cards picked could not meet every requirement"
	case q.kind == YesNoQuestion:
		return "the cost cannot be paid, so the only answer is no"
	case q.kind == OptionQuestion:
		return "the cost " + name + " cannot be paid"
	case q.kind == ModeQuestion:
		return name + " does not have enough legal targets"
	}
	return fmt.Sprintf("%s is not one of the choices (%s)", name, q.words())
}

func (b *bill) usedUpWords() string {
	var ways []string
	for way := effect.PayTrash; way < effect.Ways; way++ {
		if b.ways[way] != 0 {
			ways = append(ways, [...]string{
				effect.PayTrash: "trash", effect.PayKO: "K.O.", effect.PayExclude: "exclude", effect.PayToHand: "return to the hand",
				effect.PayToDeck: "put under the deck", effect.PayOnto: "summon it onto",
			}[way])
		}
	}
	return cmp.Or(strings.Join(ways, " and "), "trash")
}

func (g *Game) zoneWords(zones effect.ZoneSet) string {
	var names []string
	for z := range zonesIn(zones) {
		names = append(names, g.zoneDef(z).Name)
	}
	return strings.Join(names, " or the ")
}

// nameFor is what a viewer may call a card.
func (g *Game) nameFor(viewer Player, ix cardIx) string {
	if !g.sees(viewer, ix) {
		return "a hidden card"
	}
	return g.defs[g.cards[ix].face].title()
}

func (d *def) title() string {
	switch d.Index {
	case effect.RulesCard:
		return "the rules"
	case effect.BlankLeader:
		return "the Leader"
	}
	return d.Name
}
