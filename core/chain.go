package core

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// link is one use of an ability: on the chain, waiting, delayed or resolving.
type link struct {
	id         uint32
	via        uint32 // see ability
	ability    int32
	source     ref
	n          int32 // the number of the keyword that carries the ability
	x          int32 // what was paid for an any_amount
	event      happening
	controller Player
	mode       uint8
	generation uint8 // of a trigger: 1 if a move fired it, 2 if such a trigger did, and so on

	aimed        bool // its mode is picked
	targeted     bool
	negated      bool
	ordered      bool
	accepted     bool // its player has already chosen to use it
	forNextChain bool
}

// join puts a link on the chain before its costs are paid and its choices made, so that the players
// see it there while they are asked.
func (g *Game) join(f *frame) {
	g.chain = append(g.chain, f.link)
	g.touch()
}

// aim makes the choices of the chain's last link: its mode, and its targets unless they wait.
func (g *Game) aim(f *frame) {
	g.pickMode(f)
	f.aimed = true
	g.chain[len(g.chain)-1] = f.link
	if !g.settings.TargetsAtResolution && !g.skipped(f.ability, f.source.ix) {
		g.pickTargets(f)
	}
	g.chain[len(g.chain)-1] = f.link
}

func (g *Game) nextLink() int {
	if g.settings.FirstLinkFirst {
		return 0
	}
	return len(g.chain) - 1
}

func (g *Game) resolveNextLink() {
	next := g.nextLink()
	f := g.frameOfLink(&g.chain[next])
	g.loop.generation = f.generation
	g.resolve(f)
	g.chain = append(g.chain[:next], g.chain[next+1:]...)
	g.touch()
}

// resolve runs a link's effect, and ends the link.
func (g *Game) resolve(f *frame) {
	resolved := false
	switch {
	case f.negated:
		g.emitLink(Fizzled, &f.link)
	case g.skipped(f.ability, f.source.ix):
		g.emitLink(Skipped, &f.link)
	case f.targeted || g.pickTargets(f):
		resolved = true
		g.dropLostTargets(f.id)
		g.emitLink(Resolved, &f.link)
		g.runEffect(f)
	}
	g.release(f.id)
	if f.ab.Kind == effect.SupportAbility && f.standsFor == 0 {
		g.putSupportAway(f, resolved)
	}
}

func (g *Game) runEffect(f *frame) {
	secrets := len(g.secrets)
	if fn := f.ab.Modes[f.mode].Effect; fn != nil {
		g.call(f, fn, true)
	}
	if len(g.secrets) > secrets {
		g.disclose(secrets)
	}
	if g.redo&redoKnowledge != 0 && g.frame.ab == nil {
		g.forgetFound()
	}
}

// answeredBy is the link directly below f's, or the last link if f's is not on the chain.
func (g *Game) answeredBy(f *frame) *link {
	id := cmp.Or(f.standsFor, f.id)
	i := slices.IndexFunc(g.chain, func(l link) bool { return l.id == id })
	if i < 0 {
		i = len(g.chain)
	}
	if i == 0 {
		return nil
	}
	return &g.chain[i-1]
}
