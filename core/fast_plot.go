package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// plot is all that an ability does, if its effect reads nothing, and does one thing with the cards of its one
// question. Beside that it may draw, summon its own card, and start an effect that waits for the turn to change.
type plot struct {
	known   bool // if not, the ability does something else
	chakra  int32
	rests   bool // as its cost
	draws   int32
	summons bool
	chooses *effect.Filter // one card of the hand, unless it has a target
	verb    effect.Op
	moot    bool // the cards are in a discard, and go to one: no board shows which they were
}

var discards = effect.Trash.Set() | effect.Excluded.Set()

// plotter is the host that finds an effect's plot. It numbers groups as the game does.
type plotter struct {
	plot
	ability    *effect.Ability
	delayed    []*effect.Ability // of its script
	steps      int
	groups     effect.Group
	self, pick []effect.Group
	verbs      int
}

// plotOf gives the plot of an activation, or nil.
func (g *Game) plotOf(m *Move) *plot {
	kept := &g.rules.plots[m.Option]
	if kept.Load() == nil {
		a := g.book.Abilities[m.Option]
		kept.Store(findPlot(a, g.rules.delayedIn[a.Script]))
	}
	if p := kept.Load(); p.known {
		return p
	}
	return nil
}

func findPlot(a *effect.Ability, delayed []*effect.Ability) (found *plot) {
	p := &plotter{ability: a, delayed: delayed, steps: stepsToRunOut}
	found = &p.plot
	defer func() {
		if r := recover(); r != nil && r != (suspension{}) {
			panic(r)
		}
	}()
	if mode := &a.Modes[0]; mode.Effect != nil && mode.Name == "" && a.Keyword < 0 && p.readCost() && p.readTargets(mode.Targets) {
		_, fault := mode.Effect.Run(p)
		p.known = fault == nil && p.verbs == 1
	}
	return found
}

func (p *plotter) readCost() (known bool) {
	var cost effect.Cost
	if p.ability.Cost != nil {
		cost = *p.ability.Cost
	}
	if cards := cost.Cards; len(cards) == 1 && cards[0].Way == effect.PayRest && cards[0].Self && len(cards[0].Parts) == 0 {
		p.rests, cost.Cards = true, nil
	}
	p.chakra, known = fixedChakra(&cost)
	return known
}

func (p *plotter) readTargets(targets []effect.Selection) (known bool) {
	if len(targets) != 1 {
		return len(targets) == 0
	}
	f := targets[0].Filter
	p.moot = f.Zones&^discards == 0 && !runsScript(f)
	return p.moot || targets[0].Min == 1 && targets[0].Max == 1 && looksOnField(f)
}

func (p *plotter) Steps() *int { return &p.steps }

func (p *plotter) Do(op *effect.Op) int32 {
	targets, onPick := len(p.ability.Modes[0].Targets) > 0, slices.Contains(p.pick, op.Cards)
	switch next := p.groups + 1; {
	case op.Code == effect.OpSelf:
		p.self = append(p.self, next)
	case op.Code == effect.OpTargets && targets:
		p.pick = append(p.pick, next)
	case op.Code == effect.OpChoose && !targets && p.pick == nil && op.Who == effect.You && op.N == 1 && op.Max == 1 && looksInOwnHand(op.Filter):
		p.pick, p.chooses = append(p.pick, next), op.Filter
	case op.Code == effect.OpDraw && op.Who == effect.You && (targets || p.pick == nil) && p.ability.Kind == effect.Activated:
		p.draws += op.N
	case op.Code == effect.OpSummon && op.N == 0 && slices.Contains(p.self, op.Cards) && p.ability.Kind == effect.SupportAbility && targets:
		p.summons = true
	case op.Code == effect.OpLater && !slices.ContainsFunc(p.delayed, func(a *effect.Ability) bool { return a.On&^turnEvents != 0 }):
		return 0
	case onPick && targets && !p.moot && (op.Code == effect.OpDamage || op.Code == effect.OpGets && changesOnlyNumbers(op.Change)):
		p.verb, p.verbs = *op, p.verbs+1
		return int32(op.Cards)
	case onPick && targets && !p.moot && op.Code == effect.OpKO,
		onPick && p.moot && op.Code == effect.OpMoveTo && discards.Has(effect.Zone(op.N)),
		onPick && !targets && op.Code == effect.OpMoveTo && p.ability.Kind == effect.Activated && slices.Contains([]Zone{Deck, Trash, Excluded}, Zone(op.N)):
		p.verb, p.verbs = *op, p.verbs+1
	default:
		panic(suspension{})
	}
	p.groups++
	return int32(p.groups)
}

func looksInOwnHand(f *effect.Filter) bool {
	return f != nil && f.Zones == effect.Hand.Set() && f.Side == effect.Yours && asksOnlyOfFace(f)
}

// changesOnlyNumbers lets through fixed changes of numbers other than HP, which begin at once and outlast a battle.
func changesOnlyNumbers(c *effect.Change) bool {
	rest := *c
	rest.Numbers, rest.Lasts = nil, 0
	return isBlank(&rest) && c.Lasts != effect.ThisBattle && c.Lasts != effect.DuringOpponentsNextTurn &&
		!slices.ContainsFunc(c.Numbers, func(n effect.NumberChange) bool { return n.Field == effect.HP || n.Fn != nil })
}
