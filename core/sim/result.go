package sim

import (
	"cmp"
	"slices"

	"github.com/jutsu/jutsu/core"
)

// Result is the statistics of a run. Games is WinsA + WinsB + Draws + Errors. Rates, lengths and the
// cards' numbers are about the games that reached an end, and a draw is a win for neither player.
type Result struct {
	BotA string `json:"bot_a"`
	BotB string `json:"bot_b"`
	Seed uint64 `json:"seed"`

	Games           int     `json:"games"`
	WinsA           int     `json:"wins_a"`
	WinsB           int     `json:"wins_b"`
	Draws           int     `json:"draws"`
	Errors          int     `json:"errors"` // games that a script's fault stopped
	FirstPlayerWins int     `json:"first_player_wins"`
	MeanTurns       float64 `json:"mean_turns"`
	Decisions       int64   `json:"decisions"` // those with more than one option

	WinRateA           Estimate `json:"win_rate_a"`
	WinRateB           Estimate `json:"win_rate_b"`
	FirstPlayerWinRate Estimate `json:"first_player_win_rate"`
	// FirstPlayerEdge is the first player's win rate minus the second's.
	FirstPlayerEdge Estimate `json:"first_player_edge"`

	// Turns counts the games by their last turn: Turns[9] of them ended in turn 9.
	Turns []int `json:"turns"`
	// Endings counts the games by the String of their [core.Ending].
	Endings map[string]int `json:"endings"`
	Cards   []CardStats    `json:"cards"` // A's and then B's, by id
	// NeverFired lists the abilities of those cards, of their keywords and of the rule scripts that
	// no game activated or triggered. Continuous effects, requirements and amendments only apply, so
	// they are never listed.
	NeverFired []*core.Ability `json:"never_fired"`
	// HardlyUsed lists those cards and abilities that were used less than once in twenty games.
	HardlyUsed []Disuse `json:"hardly_used"`
	// SlowScript is an ability whose functions took most of the run's time, or nil. It alone depends on the clock.
	SlowScript *core.Ability `json:"-"`
	Faults     []FaultCount  `json:"faults"`
}

// CardStats is how one player's copies of a card fared. An opening hand that was redrawn does not count.
type CardStats struct {
	Player core.Player `json:"player"`
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Copies int         `json:"copies"` // 0 for a token

	Drawn     int `json:"drawn"` // times, in all the games together
	Summoned  int `json:"summoned"`
	Activated int `json:"activated"`

	GamesDrawn       int      `json:"games_drawn"` // games in which any copy was drawn
	WinsWhenDrawn    int      `json:"wins_when_drawn"`
	WinRateWhenDrawn Estimate `json:"win_rate_when_drawn"`
}

func (t *tally) result(cfg *Config) *Result {
	winsA, winsB, draws := t.wins[core.A], t.wins[core.B], t.wins[core.Nobody]
	ended := winsA + winsB + draws
	r := &Result{
		BotA: cfg.A.Name, BotB: cfg.B.Name, Seed: cfg.Seed,
		WinsA: winsA, WinsB: winsB, Draws: draws, FirstPlayerWins: t.firstWins, Decisions: t.decisions,
		WinRateA: proportion(winsA, ended), WinRateB: proportion(winsB, ended),
		FirstPlayerWinRate: proportion(t.firstWins, ended),
		FirstPlayerEdge:    pairedDifference(t.firstWins, winsA+winsB-t.firstWins, ended),
		Turns:              append([]int{}, t.turns...), Endings: map[string]int{},
		Cards: []CardStats{}, NeverFired: []*core.Ability{}, HardlyUsed: []Disuse{}, Faults: append([]FaultCount{}, t.faults...),
	}
	for _, f := range t.faults {
		r.Errors += f.Count
	}
	r.Games = ended + r.Errors
	if ended == 0 {
		return r
	}
	var length moments
	for turn, n := range t.turns {
		length.add(turn, n)
	}
	r.MeanTurns = length.mean()
	for ending, n := range t.endings {
		if n > 0 {
			r.Endings[core.Ending(ending).String()] = n
		}
	}
	r.Cards, r.SlowScript = t.cardStats(), slowest(t.rules, t.timed)
	r.HardlyUsed = t.hardlyUsed(r.Cards, ended)
	for _, d := range r.HardlyUsed {
		if d.Ability != nil && d.Uses == 0 {
			r.NeverFired = append(r.NeverFired, d.Ability)
		}
	}
	return r
}

func (t *tally) cardStats() []CardStats {
	stats, cards := []CardStats{}, t.rules.Cards()
	for i, row := range t.rows {
		if row == (cardRow{}) {
			continue
		}
		stats = append(stats, CardStats{
			Player: core.Player(i & 1), ID: cards[i/2].ID, Name: cards[i/2].Name, Copies: row.copies,
			Drawn: row.drawn, Summoned: row.summoned, Activated: row.activated,
			GamesDrawn: row.gamesDrawn, WinsWhenDrawn: row.winsDrawn,
			WinRateWhenDrawn: proportion(row.winsDrawn, row.gamesDrawn),
		})
	}
	slices.SortFunc(stats, func(a, b CardStats) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.ID, b.ID))
	})
	return stats
}
