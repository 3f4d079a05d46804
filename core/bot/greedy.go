package bot

import "github.com/jutsu/jutsu/core"

type greedy struct{ rng rng }

func (b *greedy) Choose(view core.View, moves []core.Move) core.Move {
	me := view.Viewer()
	sample := view.Sample(b.rng.next())
	best, top := moves[0], -1<<60
	for _, m := range moves {
		g := sample.Clone()
		if m.Kind != core.End && g.Apply(m) != nil {
			continue
		}
		for !g.Over() {
			next := g.Moves()
			last := next[len(next)-1]
			if last.Kind == core.End || last.Kind == core.Mulligan {
				break
			}
			if last.Kind != core.Pass {
				last = next[b.rng.below(len(next))]
			}
			if g.Apply(last) != nil {
				break
			}
		}
		v := g.View(me)
		score := side(v, me) - side(v, me.Opponent())
		if m.Kind == core.Battle {
			score++
		}
		if score > top || score == top && (m.Kind == core.End || m.Kind == core.Pass) {
			best, top = m, score
		}
	}
	return best
}

func side(v core.View, p core.Player) int {
	chakra, _ := v.Chakra(p)
	score := 100*v.Life(p) + 30*v.Count(p, core.Hand) + 40*v.Count(p, core.Support) + 30*chakra
	for _, c := range v.Cards(p, core.Field) {
		score += 150*c.DMG + 10*(c.HP-c.Damage)
	}
	return score
}
