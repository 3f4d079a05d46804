package core

import "github.com/jutsu/jutsu/core/internal/inside"

// Inside is for packages bot and sim alone, and is exempt from the compatibility promise.
func Inside() inside.Door { return door{} }

type door struct{}

func (door) Read(view any, into *inside.Board) { view.(*View).read(into) }

func (door) Try(from, into, move any, line *inside.Line) bool {
	return into.(*Game).try(from.(*Game), move.(*Move), line)
}

func (door) Distinct(view, moves any, places []int) []int {
	all := *moves.(*[]Move)
	return view.(*View).distinct(all, len(all), places)
}

func (door) Kill(game any, p int, id string) error { return game.(*Game).startWithout(Player(p), id) }

func (door) Measure(game any, m inside.Meter) { game.(*Game).meter = m }
