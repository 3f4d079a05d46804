package core_test

import (
	"context"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

func defaultSetup(b *testing.B, pack *scripting.Pack) (setup core.Setup) {
	var err error
	if setup.A, err = pack.Deck(pack.DefaultDecks()[0]); err != nil {
		b.Fatal(err)
	}
	if setup.B, err = pack.Deck(pack.DefaultDecks()[1]); err != nil {
		b.Fatal(err)
	}
	return setup
}

// benchmarkGames plays whole random games, set-up included. One operation is one game.
func benchmarkGames(b *testing.B, profile string, play func(*core.Game, core.Chooser) (int, error)) {
	pack := shipped(b, scripting.Profile(profile))
	setup := defaultSetup(b, pack)
	random, err := bot.New("random", 1)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	decisions := 0
	for b.Loop() {
		setup.Seed++
		g, err := pack.NewGame(setup)
		if err != nil {
			b.Fatal(err)
		}
		n, err := play(g, random)
		if err != nil {
			b.Fatal(err)
		}
		decisions += n
		g.Recycle()
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
}

func byPlay(g *core.Game, c core.Chooser) (int, error) { return g.Play(context.Background(), c, c) }

func byApply(g *core.Game, c core.Chooser) (decisions int, err error) {
	for !g.Over() && err == nil {
		moves := g.Moves()
		m := moves[0]
		if len(moves) > 1 {
			m, decisions = c.Choose(g.View(g.Waiting()), moves), decisions+1
		}
		err = g.Apply(m)
	}
	return decisions, err
}

func BenchmarkRandomDemoGames(b *testing.B)        { benchmarkGames(b, "demo", byPlay) }
func BenchmarkRandomDemoGamesByApply(b *testing.B) { benchmarkGames(b, "demo", byApply) }
func BenchmarkRandomStandardGames(b *testing.B)    { benchmarkGames(b, "standard", byPlay) }

func midGame(b *testing.B) *core.Game {
	g, err := shipped(b).NewGame(core.Setup{Seed: 3})
	if err != nil {
		b.Fatal(err)
	}
	for g.View(core.Judge).Turn() < 8 && !g.Over() {
		wander(g, 1)
	}
	return g
}

func BenchmarkClone(b *testing.B) {
	g := midGame(b)
	b.ReportAllocs()
	for b.Loop() {
		g.Clone()
	}
}

func BenchmarkCloneAndRecycle(b *testing.B) {
	g := midGame(b)
	b.ReportAllocs()
	for b.Loop() {
		g.Clone().Recycle()
	}
}

func BenchmarkSample(b *testing.B) {
	g := midGame(b)
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		g.View(g.Waiting()).Sample(seed)
	}
}
