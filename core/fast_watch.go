package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// watch is what the abilities of a game could ever answer or change, and where. It only grows, and lets
// the rules pass over what no ability in the game cares about.
type watch struct {
	own      effect.EventSet // triggers, when it happens to their own card
	any      effect.EventSet // triggers and delayed effects, whatever it happens to
	hidden   effect.EventSet // triggers that may be in a hidden zone
	replaced effect.EventSet
	unheeded effect.EventSet // nothing answers these, and the turn does not remember them

	elsewhere    [effect.Kinds]effect.ZoneSet // where abilities work, or a summon may come from, outside play
	activates    effect.Window                // when activated abilities may be used
	auras        bool
	lethalAuras  bool // continuous abilities may bring a Character to its HP
	bindsPlayers bool // a printed card forbids its controller something
	protects     bool // a printed card cannot be targeted
	freeSupports bool // a support may cost no Chakra
	compels      bool // something may have to attack
	unusual      bool // a card or a rule is not ordinary
}

// watchEverything is the plain engine's.
func watchEverything(r *Rulebook) watch {
	const events = ^effect.EventSet(0)
	w := watch{own: events, any: events, hidden: events, replaced: events, activates: ^effect.Window(0), auras: true, lethalAuras: true, bindsPlayers: true, compels: true, unusual: true}
	for kind := range w.elsewhere {
		w.elsewhere[kind] = effect.Everywhere &^ r.zonesInPlay
	}
	return w
}

func (w *watch) add(o *watch) {
	w.own, w.any, w.hidden, w.replaced, w.activates = w.own|o.own, w.any|o.any, w.hidden|o.hidden, w.replaced|o.replaced, w.activates|o.activates
	w.auras, w.lethalAuras, w.compels = w.auras || o.auras, w.lethalAuras || o.lethalAuras, w.compels || o.compels
	w.freeSupports, w.protects = w.freeSupports || o.freeSupports, w.protects || o.protects
	w.bindsPlayers, w.unheeded = w.bindsPlayers || o.bindsPlayers, w.unheeded&^(o.own|o.any)
	if o.unusual {
		w.unusual = true
		for kind := range w.elsewhere {
			w.elsewhere[kind] |= o.elsewhere[kind]
		}
	}
}

func (w *watch) addAbility(r *Rulebook, a *effect.Ability) {
	w.unusual = w.unusual || !abilityIsOrdinary(a)
	w.elsewhere[a.Kind] |= (a.Zones | a.Sources) & effect.Everywhere &^ r.zonesInPlay
	switch a.Kind {
	case effect.Activated:
		w.activates |= a.Windows
	case effect.Replace:
		w.replaced |= a.On
	case effect.Delayed:
		w.any, w.unheeded = w.any|a.On, w.unheeded&^a.On
	case effect.Trigger:
		w.addTrigger(r, a)
	case effect.Continuous:
		c := a.Change
		w.auras, w.compels, w.lethalAuras = true, w.compels || c.Must != 0, w.lethalAuras || mayBeLethal(r.book, c)
		for _, origin := range c.Abilities {
			if granted := r.book.Granted(origin); granted != nil {
				w.addAbility(r, granted)
			}
		}
	}
}

func (w *watch) addTrigger(r *Rulebook, a *effect.Ability) {
	var own effect.EventSet
	if a.Of == nil {
		own = a.On & effect.CardEvents
	}
	w.own, w.any, w.hidden = w.own|own, w.any|a.On&^own, w.hidden|own&effect.ZoneChanges
	w.unheeded &^= a.On
	if a.Zones&r.hiddenZones != 0 {
		w.hidden |= a.On
	}
}

// mayBeLethal reports whether the start or the end of a change could make a Character fall.
func mayBeLethal(book *effect.Book, c *effect.Change) bool {
	return c.Negated || c.Loses != 0 || (c.Can|c.Cannot)&effect.BeKO != 0 ||
		slices.ContainsFunc(c.Numbers, func(n effect.NumberChange) bool { return n.Field == effect.HP }) ||
		slices.ContainsFunc(c.Gains, func(k effect.KeywordValue) bool { return book.Keywords[k.Keyword].Cannot&effect.BeKO != 0 })
}

// resetWatch takes in the game's own cards and effects, so that the pack's other cards cost nothing.
func (g *Game) resetWatch() {
	g.watch = g.rules.watch
	if g.rules.plain {
		g.watch = watchEverything(g.rules)
	}
	var last *def
	for i := range g.cards {
		c := &g.cards[i]
		if d := g.defs[c.face]; d != last || c.printed != c.face {
			g.watchCard(d)
			g.watchCard(g.defs[c.printed])
			last = d
		}
		g.watch.unusual = g.watch.unusual || c.faceUp
	}
	g.watchModifiers(g.modifiers)
	for i := range g.delayed {
		g.watchAbility(g.book.Abilities[g.delayed[i].ability])
	}
}

func (g *Game) watchCard(d *def) { g.watch.add(&d.outline.watch) }
func (g *Game) watchAbility(a *effect.Ability) {
	if w := g.rules.delayedWatch[a.ID]; w != nil {
		g.watch.add(w)
	} else {
		g.watch.addAbility(g.rules, a)
	}
}

func (g *Game) watchModifiers(modifiers []modifier) {
	for i := range modifiers {
		switch m := &modifiers[i]; m.part {
		case abilityPart:
			g.watchAbility(g.book.Abilities[m.n])
		case copyPart, abilitiesOfPart:
			g.watchCard(g.defs[m.copied])
		default:
			g.watch.compels = g.watch.compels || m.must != 0
		}
	}
}

func (g *Game) mayAnswer(e effect.Event) bool       { return (g.watch.own | g.watch.any).Has(e) }
func (g *Game) mayAnswerHidden(e effect.Event) bool { return g.watch.hidden.Has(e) }
func (g *Game) mayReplace(e effect.Event) bool      { return g.watch.replaced.Has(e) }
func (g *Game) mayCompel() bool                     { return g.watch.compels }

// summonZones is where a card's own requirements may let it be summoned from.
func (g *Game) summonZones() effect.ZoneSet { return g.watch.elsewhere[effect.SummonRequirements] }

// withAbilities lists the cards of a player on which an ability of some kind could work: those in play
// first, and the rules card before all.
func (g *Game) withAbilities(p Player, kind effect.Kind) []cardIx {
	return g.withZones(g.inPlay(p), p, g.watch.elsewhere[kind])
}

// watchersOf lists the cards of a player whose triggers could answer an event.
func (g *Game) watchersOf(p Player, h *happening) []cardIx {
	if g.watch.any.Has(h.kind) {
		return g.withAbilities(p, effect.Trigger)
	}
	c := &g.cards[h.card.ix]
	if c.controller != p || !g.live(h.card) {
		return nil
	}
	zone := g.zone(p, c.zone)
	return zone[slices.Index(zone, h.card.ix):][:1]
}
