package core

import (
	"sync"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// Inside is for packages bot and sim alone, and is exempt from the compatibility promise.
func Inside() inside.Door { return door{} }

type door struct{}

func (door) Read(view any, into *inside.Board) { view.(*View).read(into) }

func (door) Foresee(view any, line *inside.Line) (path uint64, likeSample bool) {
	v := view.(*View)
	path = v.g.foreseenPath(v.viewer, line)
	v.g.startForesight(v.viewer, line)
	return path, v.g.restsOnNoSecret()
}

func (door) Sample(view any, seed uint64) any {
	v := view.(*View)
	return v.sample(v.g.cloneForTrial(), seed, (*Game).keepMoves)
}

func (door) Try(from, move any, line *inside.Line) any {
	return from.(*Game).tryLine(move.(*Move), line)
}

func (door) Sketch(view, move any, pick inside.Pick, now, into *inside.Board) bool {
	return view.(*View).sketch(move.(*Move), pick, now, into)
}

func (door) SketchFork(view, move any, line *inside.Line) bool {
	return view.(*View).sketchFork(move.(*Move), line)
}

func (door) Distinct(view, moves any, places []int) []int {
	all := *moves.(*[]Move)
	return view.(*View).distinct(all, len(all), places)
}

func (door) Shelf(rulebook any) *sync.Pool { return &rulebook.(*Rulebook).shelf }

func (door) Kill(game any, p int, id string) error { return game.(*Game).startWithout(Player(p), id) }

func (door) Measure(game any, m inside.Meter) { game.(*Game).meter = m }

const useEvents uint64 = 1<<Drew | 1<<Mulliganed | 1<<Summoned | 1<<Activated | 1<<Triggered

func (door) LogOnlyUses(game any) { game.(*Game).log.unread = ^useEvents }

func (door) Uses(game any, uses []inside.Use) []inside.Use {
	g := game.(*Game)
	entries := g.log.entries
	for i := range entries {
		e := &entries[i]
		if useEvents>>(e.kind&63)&1 == 0 {
			continue
		}
		uses = append(uses, inside.Use{})
		u := &uses[len(uses)-1]
		u.Kind, u.Player, u.Card, u.Ability = uint8(e.kind), uint8(e.card.side), int32(g.defs[e.card.face].Index-effect.BuiltinCards), e.ability-1
		if e.kind == Mulliganed {
			u.Player = uint8(e.player)
		}
	}
	return uses
}
