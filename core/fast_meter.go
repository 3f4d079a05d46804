package core

import (
	"github.com/jutsu/jutsu/core/effect"
)

// runMetered runs a script's function, and tells the meter for how long. It changes nothing in the game.
func (g *Game) runMetered(fn effect.Func) (int32, *effect.Fault) {
	was := g.meter.Switch(g.frame.ability)
	defer g.meter.Switch(was)
	return fn.Run(script{g})
}
