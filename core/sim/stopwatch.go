package sim

import (
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// timedGames is how many of a run's first games have their scripts timed.
const timedGames = 6

// stopwatch is the time that one game spent in each ability's functions, the bots' trials included.
type stopwatch struct {
	spent   map[int32]time.Duration // by Ability.ID, or inside.NoAbility
	running int32
	since   time.Time
}

// timeScripts starts a game's stopwatch, and gives players whose thinking is no script's time.
func timeScripts(game *core.Game, a, b core.Chooser) (*stopwatch, core.Chooser, core.Chooser) {
	s := &stopwatch{spent: map[int32]time.Duration{}, running: inside.NoAbility, since: time.Now()}
	core.Inside().Measure(game, s)
	return s, offTheClock{s, a}, offTheClock{s, b}
}

// Switch makes it an [inside.Meter].
func (s *stopwatch) Switch(ability int32) (was int32) {
	now := time.Now()
	s.spent[s.running] += now.Sub(s.since)
	was, s.running, s.since = s.running, ability, now
	return was
}

type offTheClock struct {
	watch *stopwatch
	bot   core.Chooser
}

func (o offTheClock) Choose(view core.View, moves []core.Move) core.Move {
	defer o.watch.Switch(o.watch.Switch(inside.NoAbility))
	return o.bot.Choose(view, moves)
}

// slowest finds the script whose functions took more than half of the time, and gives its slowest ability.
// The script's worst game is left out, since a busy machine can stall anywhere.
func slowest(rules *core.Rulebook, games []*stopwatch) *core.Ability {
	type account struct {
		total, worst, ofWorst, peak time.Duration
		ability                     *core.Ability
	}
	abilities, accounts := rules.Abilities(), map[string]*account{}
	var all time.Duration
	for _, game := range games {
		var whole time.Duration
		files := map[string]time.Duration{}
		for id, spent := range game.spent {
			if whole += spent; id == inside.NoAbility {
				continue
			}
			a := abilities[id]
			if files[a.File] += spent; accounts[a.File] == nil {
				accounts[a.File] = &account{}
			}
			if account := accounts[a.File]; spent >= account.peak {
				account.peak, account.ability = spent, a
			}
		}
		all += whole
		for file, spent := range files {
			account := accounts[file]
			if account.total += spent; spent > account.worst {
				account.worst, account.ofWorst = spent, whole
			}
		}
	}
	for _, a := range accounts {
		if rest := a.total - a.worst; 2*a.total > all && 2*rest > all-a.ofWorst && rest > noticeable {
			return a.ability
		}
	}
	return nil
}

// noticeable is the least time that is worth a remark.
const noticeable = 2 * time.Millisecond
