package reach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Finding is a declaration that can never work.
type Finding struct {
	Declaration string     // such as "trigger"
	Pos         effect.Pos // zero for `keywords` and `deck_rule`, which keep none
	Name        string     // of the ability or the keyword
	Why, Hint   string
	Misplaced   bool // its card is never in the `zone` that it names
}

// Card judges all that a card, or the rules card, declares.
func (w World) Card(c *effect.Card) (found []Finding) {
	add := func(declaration, name string, pos effect.Pos, r reason) {
		if r.why != "" {
			found = append(found, Finding{Declaration: declaration, Pos: pos, Name: name, Why: r.why, Hint: r.hint})
		}
	}
	at := w.placeOf(c)
	for _, a := range c.Abilities {
		if r := w.ability(c, at, a); r.why != "" {
			misplaced := a.Zones != 0 && (r == at.reason || r == w.misplaced(c, a))
			found = append(found, Finding{effect.KindNames[a.Kind], a.Pos, a.Name, r.why, r.hint, misplaced})
		}
	}
	switch {
	case c.Requirements == nil:
	case !at.zones.Has(effect.Hand) || !at.zones.Has(effect.Field):
		add("summon_requirements", "", c.Requirements.Pos, reason{at.why, "remove it: only a player's summon asks for requirements"})
	default:
		add("summon_requirements", "", c.Requirements.Pos, w.unpayable(c.Requirements.Cost))
	}
	if len(c.DeckRules) > 0 && (c.Token || at.zones == 0) {
		add("deck_rule", "", effect.Pos{}, reason{at.why, "move it to a script in rules/, or to a Leader"})
	}
	for _, printed := range c.Keywords {
		k := w.Book.Keywords[printed.Keyword]
		add("keywords", k.Name, effect.Pos{}, w.keyword(c, at, k))
	}
	return found
}

// Keyword judges a keyword's abilities, as far as they do not depend on the card that has it.
func (w World) Keyword(k *effect.Keyword) (found []Finding) {
	for _, a := range k.Abilities {
		if r := w.anywhere(a); r.why != "" {
			found = append(found, Finding{Declaration: effect.KindNames[a.Kind], Pos: a.Pos, Name: a.Name, Why: r.why, Hint: r.hint})
		}
	}
	return found
}

// keyword gives a reason if none of what a keyword does can work on a card. One that does nothing is a
// label for filters.
func (w World) keyword(c *effect.Card, at place, k *effect.Keyword) (r reason) {
	const outOfPlay = effect.BeSummoned | effect.BeSet | effect.Activate
	permissions := k.Can | k.Cannot
	if permissions != 0 {
		if at.zones&w.inPlay() != 0 || at.zones != 0 && permissions&outOfPlay != 0 {
			return reason{}
		}
		r = at.reason
	}
	for _, a := range k.Abilities {
		if a.Kind == effect.Delayed {
			continue
		}
		if r = w.onCard(c, at, a); r.why == "" {
			return r
		}
	}
	return reason{r.why, "take the keyword off this card"}
}

func (w World) ability(c *effect.Card, at place, a *effect.Ability) reason {
	if a.Kind == effect.Amend || a.Kind == effect.DamageStep {
		return reason{}
	}
	return cmp.Or(w.onCard(c, at, a), w.anywhere(a))
}

// onCard holds an ability to the card that has it.
func (w World) onCard(c *effect.Card, at place, a *effect.Ability) reason {
	switch {
	case a.Kind == effect.Delayed && at.zones != 0:
		return reason{} // once started, it fires wherever its card is
	case a.Granted, w.worksForOthers(at, a):
		return reason{}
	case a.Inherited && !at.zones.Has(effect.Under):
		return reason{"it is inherited, and its card never lies under another: " + at.why, "remove `inherited`"}
	case a.Inherited:
		return reason{} // the host may be any card
	case followsItsCard(a) && at.zones != 0:
		return w.ownEvents(c, a)
	case at.zones&w.worksIn(a) == 0:
		return at.reason
	}
	var r reason
	switch a.Kind {
	case effect.SupportAbility:
		r = cmp.Or(w.unactivated(c), w.outOfHand(c, a))
	case effect.Activated:
		r = w.unactivated(c)
	case effect.Trigger, effect.Replace:
		r = w.ownEvents(c, a)
	case effect.Continuous:
		r = w.ownChange(c, a)
	}
	return cmp.Or(w.misplaced(c, a), r, w.ownCost(c, a))
}

// worksIn is the zones in which an ability works.
func (w World) worksIn(a *effect.Ability) effect.ZoneSet {
	if a.Kind == effect.SupportAbility {
		return effect.Hand.Set() | effect.Support.Set()
	}
	return cmp.Or(a.Zones, w.inPlay())
}

// worksForOthers reports whether some effect may use an ability that its own card is never in the place for.
func (w World) worksForOthers(at place, a *effect.Ability) bool {
	if a.Inherited || at.zones == 0 || at.zones&w.worksIn(a) != 0 {
		return false
	}
	if a.Kind == effect.SupportAbility {
		return w.UsesSupports
	}
	return w.Lends && a.Zones == 0
}

// followsItsCard reports whether a trigger waits for its own card's change of zone, wherever that is.
func followsItsCard(a *effect.Ability) bool {
	return a.Kind == effect.Trigger && a.Of == nil && a.On&effect.ZoneChanges != 0
}

// misplaced judges the zones that only some cards reach, if an ability names no other.
func (w World) misplaced(c *effect.Card, a *effect.Ability) reason {
	stays := slices.ContainsFunc(c.Abilities, func(a *effect.Ability) bool { return a.Stays })
	switch inEX := c.Type == effect.EXType && w.Book.Settings.EXZone; {
	case a.Zones == effect.Support.Set() && !stays:
		return reason{"the support zone counts only face up, and this card has no support that stays", "add stays = true to its support { ... }"}
	case a.Zones == effect.Chain.Set() && !c.HasSupport:
		return reason{"only a card with a support is ever on the chain", "name another `zone`"}
	case a.Zones == effect.Field.Set()|effect.InEXZone && c.Type != effect.EXType:
		return reason{"only an EX is ever in the EX zone", `write zone = "field"`}
	case a.Zones == effect.Field.Set()|effect.InCharacterZone && inEX:
		return reason{"an EX is never in the Character zone", `write zone = "field"`}
	}
	return reason{}
}

func (w World) unactivated(c *effect.Card) reason {
	if why := w.forbidden(c, effect.Activate); why != "" {
		return reason{why, "remove one or the other"}
	}
	return reason{}
}

// outOfHand judges the support of a card that cannot be set, which has only the hand to work from.
func (w World) outOfHand(c *effect.Card, a *effect.Ability) reason {
	const theirTurn = effect.OpponentsTurn | effect.OpponentsAttack | effect.OpponentsSummon
	unset := w.forbidden(c, effect.BeSet)
	fromHand := slices.ContainsFunc(a.Timings, func(t *effect.Timing) bool {
		return t.FromHand == effect.FromHandAlways || t.FromHand == effect.FromHandOwnTurn && t.Windows&^theirTurn != 0
	})
	if unset == "" || fromHand || w.UsesSupports || w.waives(effect.SupportMove, "not_from_hand") || w.waives(effect.SupportMove, "wrong_timing") {
		return reason{}
	}
	return reason{"its timing does not allow it from the hand, and " + unset, `give it a timing with from_hand = "always", or let the card be set`}
}

func (w World) ownEvents(c *effect.Card, a *effect.Ability) reason {
	if a.Of != nil || c.Type == effect.RulesType {
		return reason{}
	}
	why := ""
	for _, e := range events(a.On) {
		why = w.neverMeets(c, e)
		if why == "" && a.Zones != 0 && a.Zones&w.zonesAt(e, a.Kind) == 0 {
			why = fmt.Sprintf("`%s` never happens to a card in that `zone`", effect.EventNames[e])
		}
		if why == "" {
			return reason{}
		}
	}
	if why == "" {
		return reason{}
	}
	return reason{"without `of` it waits for its own card, and " + why, `to answer other cards, add of = character { side = "yours" }`}
}

func events(set effect.EventSet) (list []effect.Event) {
	for e := range effect.MaxEvents {
		if set.Has(effect.Event(e)) {
			list = append(list, effect.Event(e))
		}
	}
	return list
}

// ownChange judges a continuous effect on its own card, which by then is in play unless it names a zone.
func (w World) ownChange(c *effect.Card, a *effect.Ability) reason {
	changes := func(field effect.NumberField) bool {
		return slices.ContainsFunc(a.Change.Numbers, func(n effect.NumberChange) bool { return n.Field == field })
	}
	switch {
	case a.Affects != nil || a.Players != 0:
	case a.Change.Cannot&effect.PlayerPermissions != 0 && w.worksIn(a)&w.inPlay() == 0:
		return reason{"it forbids its own card what only a player does, which binds its controller only in play", `add affects = "you", in a zone that both players see`}
	case w.worksIn(a)&effect.Everywhere&^w.inPlay() != 0:
	case (a.Change.Can|a.Change.Cannot)&(effect.BeSummoned|effect.BeSet) != 0:
		return reason{"it holds only in play, where its card is past being summoned or set", `add zone = "hand", or give the card a keyword or a card_type that says so`}
	case changes(effect.Chakra):
		return reason{"it holds only in play, where its card cannot use its support", "add zone = \"hand\" for this card's support, or `affects` for those of other cards"}
	case changes(effect.HP) && c.Type == effect.LeaderType:
		return reason{"without `affects` it changes its own card, and a Leader has no HP", `add affects = character { side = "yours" }`}
	}
	return reason{}
}

// anywhere gives the reasons that hold on any card.
func (w World) anywhere(a *effect.Ability) reason {
	const nowhere = "no card of that type is ever in that zone"
	const retype = "change the filter's `type` or `zone`: without `zone` it looks on the field, and Chakra and Summon cards are in no zone"
	unaimed := func(m effect.Mode) bool {
		return slices.ContainsFunc(m.Targets, func(s effect.Selection) bool { return s.Min > 0 && s.Filter != nil && w.zonesOf(s.Filter, true) == 0 })
	}
	meets := func(e effect.Event) bool {
		return !effect.CardEvents.Has(e) || w.zonesOf(a.Of, false)&w.zonesAt(e, a.Kind) != 0
	}
	switch chakra := w.Book.Settings.Chakra; {
	case a.Kind == effect.Delayed && !w.Starts(a):
		return reason{"nothing starts it", fmt.Sprintf("call ctx:later(%q) in an effect, or write trigger { ... } for one that always waits", a.Name)}
	case a.Of != nil && a.On != 0 && !slices.ContainsFunc(events(a.On), meets):
		return reason{"its event never happens to a card that `of` matches", "`of` tests a card where it is at the event: change the filter's `type`, or remove its `zone`"}
	case a.On != 0 && !slices.ContainsFunc(events(a.On), w.fires):
		name := w.Book.Events[events(a.On)[0]]
		return reason{"nothing raises its event", fmt.Sprintf("call ctx:raise(%q) in an effect", name)}
	case w.paysWithLeader(a.Cost):
		return reason{"its cost takes a Leader, which stays in the Leader zone all game", "pay with a Character, or write rest = leader {}"}
	case a.Affects != nil && w.zonesOf(a.Affects, true) == 0:
		return reason{"`affects` finds nothing, since " + nowhere, retype}
	case len(a.Modes) > 0 && !slices.ContainsFunc(a.Modes, func(m effect.Mode) bool { return !unaimed(m) }):
		return reason{"it never has a target, since " + nowhere, retype}
	case a.Cost != nil && int(a.Cost.Chakra.N) > chakra && !w.AddsChakra:
		return reason{fmt.Sprintf("it costs %d Chakra, and a player has %d", a.Cost.Chakra.N, chakra), "lower the cost, or raise the setting setup.chakra"}
	}
	return cmp.Or(w.unpayable(a.Cost), w.untimely(a), w.outOfPhase(a))
}

func (w World) fires(e effect.Event) bool {
	return e < effect.BuiltinEvents || w.Raises(w.Book.Events[e])
}

func (w World) untimely(a *effect.Ability) reason {
	move := effect.AbilityMove
	if a.Kind == effect.SupportAbility {
		move = effect.SupportMove
	}
	var wanted effect.Window
	for _, t := range a.Timings {
		wanted |= t.Windows
	}
	open, setting := w.moments(wanted)
	if open != 0 || setting == "" || w.waives(move, "wrong_timing") {
		return reason{}
	}
	return reason{fmt.Sprintf("its timing never comes while %s is false", setting), fmt.Sprintf("give it another timing, or set %s = true in a profile", setting)}
}

// outOfPhase judges an event that belongs to one phase against an ability's `phase`.
func (w World) outOfPhase(a *effect.Ability) reason {
	phases := map[effect.Event]effect.Phase{
		effect.GameStart: effect.SetupPhase, effect.TurnStart: effect.RefreshPhase, effect.TurnEnd: effect.EndPhase, effect.Cleanup: effect.EndPhase,
	}
	on := events(a.On)
	if len(on) != 1 || a.Phases == 0 {
		return reason{}
	}
	if phase, fixed := phases[on[0]]; fixed && a.Phases>>phase&1 == 0 {
		return reason{fmt.Sprintf("`%s` happens only in the phase %q", effect.EventNames[on[0]], effect.PhaseNames[phase]), `write on = "phase_start", or remove the phase`}
	}
	return reason{}
}
