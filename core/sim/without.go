package sim

import (
	"github.com/jutsu/jutsu/core"
)

// Without gives a factory's games with one player's copies of a card made dead cards. A dead card keeps
// its place in the shuffle, and can be drawn and discarded. It has no name, numbers or text, is no
// Character, and cannot be played. A Leader stays as it is.
func Without(games Factory, p core.Player, id string) Factory {
	return func(seed uint64, first core.Player) (*core.Game, error) {
		game, err := games(seed, first)
		if err == nil {
			err = core.Inside().Kill(game, int(p), id)
		}
		if err != nil {
			return nil, err
		}
		return game, nil
	}
}
