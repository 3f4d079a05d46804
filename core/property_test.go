package core_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// The suite is seeded and short. A longer hunt is:
//
//	go test ./core -run Properties -rapid.seed=0 -rapid.checks=5000
//
// A failure is shrunk, and printed as a scenario that `jutsu play` opens.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

func TestPropertiesOfShippedCards(t *testing.T) {
	files, err := fs.Glob(cards.FS, "rules/optional/*.lua")
	if err != nil || len(files) == 0 {
		t.Fatalf("no optional rules: %v", err)
	}
	checkTrials(t, func(t *rapid.T) trial {
		p := drawParts(t)
		tr := trial{profile: oneOf(p.dice(), "standard", "demo"), setup: p.setup(), withBots: true}
		var scripts []string
		for _, file := range files {
			if r, present := p.next(); present && r.IntN(2) == 0 {
				scripts = append(scripts, `"`+strings.TrimSuffix(strings.TrimPrefix(file, "rules/optional/"), ".lua")+`"`)
			}
		}
		if set := append(p.settings(), "scripts=["+strings.Join(scripts, ",")+"]"); p.dice().IntN(5) > 0 {
			tr.set = set
		}
		tr.picks = p.picks(200)
		return tr
	})
}

// TestPropertiesOfGeneratedCards holds combinations that no designer has written yet to the properties too.
func TestPropertiesOfGeneratedCards(t *testing.T) { checkTrials(t, generatedTrial) }

// TestPropertiesOfCalmCards spends most of its moves on the short cuts.
func TestPropertiesOfCalmCards(t *testing.T) { checkTrials(t, calmTrial) }

// checkTrials plays random trials, and reports how many made and skipped each check.
func checkTrials(t *testing.T, draw func(*rapid.T) trial) {
	t.Parallel()
	base, trials, counts := shipped(t), rapid.Custom(draw), map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		m := &match{trial: trials.Draw(t, "trial"), notes: map[string]bool{"trials": true}}
		if err := m.run(base); err != nil {
			t.Logf("the game:\n%s", m.scenario())
			t.Fatal(err)
		}
		for note := range m.notes {
			counts[note]++
		}
	})
	for _, note := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%5d %s", counts[note], note)
		if strings.HasPrefix(note, "skipped") && counts[note] > 5+counts["trials"]/3 {
			t.Errorf("%d of %d trials %s", counts[note], counts["trials"], note)
		}
	}
}

func shipped(t testing.TB, opts ...scripting.Option) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(cards.FS, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// parts numbers the parts of a trial: its abilities, rules, settings and moves. Rapid draws only whether
// each is there, and what it is follows from its number. So shrinking drops parts, and leaves the rest as
// they were.
type parts struct {
	t     *rapid.T
	salt  uint64
	count int
}

func drawParts(t *rapid.T) *parts {
	// Rapid favours small numbers, and several together seldom repeat.
	p := &parts{t: t}
	for range 3 {
		p.salt = p.salt*1_000_003 + uint64(rapid.Uint16().Draw(t, "salt"))
	}
	return p
}

// dice are those of a part that is always there.
func (p *parts) dice() *rand.Rand {
	p.count++
	return rand.New(rand.NewPCG(p.salt, uint64(p.count)*0x9e3779b97f4a7c15))
}

var coin = rapid.Bool()

func (p *parts) next() (dice *rand.Rand, present bool) { return p.dice(), coin.Draw(p.t, "present") }

func (p *parts) setup() core.Setup {
	r := p.dice()
	return core.Setup{Seed: r.Uint64N(1000), First: core.Player(r.IntN(2))}
}

// picks gives about n numbers, each of which decides one move.
func (p *parts) picks(n int) (picks []uint64) {
	for range 2 * n {
		if r, present := p.next(); present {
			picks = append(picks, r.Uint64())
		}
	}
	return picks
}

// settingValues are what random settings are drawn from: every setting that leaves the decks legal.
var settingValues = map[string]string{
	"setup.hand": "0 3 5 9", "setup.chakra": "0 2 5 9", "setup.life": "1 15 15", "setup.mulligan": "second both none",
	"draw.first_turn": "0 1 3", "draw.second_turn": "0 2", "draw.later_turns": "0 1 2 4",
	"turn.battle_phase": "true false", "turn.normal_summons": "0 1 3 3", "turn.limit": "7 25", "turn.move_limit": "12 1000 1000",
	"zones.characters": "1 2 5", "zones.supports": "0 1 5", "zones.ex_zone": "true false", "zones.ex_characters": "0 1",
	"recovery.when": "any_time own_main never", "recovery.from_turn": "1 4", "recovery.amount": "0 2",
	"combat.from_turn": "1 3", "combat.targets": "rested any", "combat.damage_lasts": "game turn battle",
	"combat.first_response": "defender attacker", "combat.response_window": "true false",
	"support.from_hand": "own_turn never always", "support.quick_from_hand": "own_turn never always", "support.usable_when_set": "true true false",
	"chain.targets": "activation resolution", "chain.attack_triggers": "chain immediate", "chain.abilities": "immediate chain",
	"chain.window_after_summon": "true false", "chain.order": "last_first first_first", "chain.passes": "1 2",
	"chain.between_links": "true false", "chain.triggers": "immediate chain", "chain.supports": "chain immediate",
	"modifiers.order": "add_then_multiply as_applied",
	"loss.deck_out":   "failed_draw empty_deck never", "loss.life": "at_zero below_zero never", "loss.tie": "draw turn_player_loses turn_player_wins",
}

func (p *parts) settings() (set []string) {
	for _, key := range slices.Sorted(maps.Keys(settingValues)) {
		if r, present := p.next(); present {
			set = append(set, fmt.Sprint(key, "=", oneOf(r, strings.Fields(settingValues[key])...)))
		}
	}
	return set
}

func oneOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }
