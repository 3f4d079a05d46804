package tune

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// tally is some games, by how many more of them A won than B. All that is worked out from it rounds each
// product, since some processors would fuse it with a sum and so give another result.
type tally struct{ games, net int }

func (t *tally) add(r *sim.Result) { t.games, t.net = t.games+r.Games-r.Errors, t.net+r.WinsA-r.WinsB }

// lead is how far A's share of the wins is above a half.
func (t tally) lead() float64 { return float64(t.net) / float64(2*max(t.games, 1)) }

// pull is the lead on a scale like that of log odds, where effects roughly add up. Near level, the two are the same.
func (t tally) pull() float64 {
	lead := max(-0.47, min(t.lead(), 0.47))
	return lead / math.Sqrt(1-float64(3*lead*lead))
}

// doubt is the standard error of lead.
func (t tally) doubt() float64 { return 0.5 / math.Sqrt(float64(max(t.games, 1))) }

// trial is some edits, and how they have fared.
type trial struct {
	edits edits
	tally
	twins     tally // what it was played against, on the same seeds
	swings    int   // the seeds that went another way
	broken    bool
	confirmed *sim.Result
}

// effect is what the edits add to A's pull.
func (t *trial) effect() float64 { return t.pull() - t.twins.pull() }

func (es edits) key() string { return strings.Join(es.each(edit.assignment), " ") }

// load gives the pack with a trial's edits, and marks the trial as broken if that cannot be played.
func (s *search) load(t *trial) (*scripting.Pack, bool) {
	pack, err := s.Pack.With(scripting.Set(t.edits.each(edit.assignment)...))
	for _, deck := range s.Decks {
		t.broken = t.broken || err != nil || len(pack.Rulebook().CheckDeck(deck)) > 0
	}
	return pack, !t.broken
}

// stageSeeds sets the stages' seeds apart from those that a designer would type.
const stageSeeds = 1_000_000

// stage is the Config for seeds that no earlier stage has seen, each played by so many arms.
func (s *search) stage(seeds, arms int) sim.Config {
	s.stages++
	return s.part(seeds, arms)
}

// part is the Config for the present stage's seeds.
func (s *search) part(seeds, arms int) sim.Config {
	cfg, before := s.Config, s.out.Games
	cfg.Games, cfg.Seed = max(seeds, 1), s.Config.Seed+s.stages*stageSeeds
	if cfg.Progress != nil {
		cfg.Progress = func(done int) { s.Config.Progress(before + done*arms) }
	}
	return cfg
}

const (
	packsAtOnce = 24 // bounds the memory that changed packs hold
	fewestSeeds = 10
)

// play shares so many games among some trials, on a new stage's seeds. Their twins are the anchor's games.
func (s *search) play(ctx context.Context, anchor *trial, trials []*trial, games int) error {
	anchored, _ := s.load(anchor)
	s.stages++
	seeds := max(games/(len(trials)+len(trials)/packsAtOnce+1), min(fewestSeeds, s.Config.Games))
	var base *sim.Result
	for batch := range slices.Chunk(trials, packsAtOnce) {
		var playing []*trial
		var changes []sim.Change
		for _, t := range batch {
			if pack, ok := s.load(t); ok && ctx.Err() == nil {
				cards := t.edits.each(func(e edit) string { return e.card.ID })
				playing, changes = append(playing, t), append(changes, sim.Change{NewGame: s.factory(pack), Cards: cards})
			}
		}
		if len(playing) == 0 {
			continue
		}
		cfg := s.part(seeds, len(changes)+1)
		cfg.NewGame = s.factory(anchored)
		results, err := sim.CompareChanges(ctx, cfg, changes...)
		if err != nil {
			return err
		}
		for i, c := range results {
			t := playing[i]
			t.add(c.Changed)
			t.twins.add(c.Base)
			t.swings += c.Gained + c.Lost
			t.broken = len(c.Changed.Faults) > len(c.Base.Faults) && len(s.out.Base.Faults) == 0 || c.Pairs == 0
		}
		base = results[0].Base
		s.out.Games += (len(changes) + 1) * seeds
	}
	if base != nil {
		anchor.add(base)
	}
	return ctx.Err()
}
