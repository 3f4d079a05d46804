package record_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func overlay(files ...string) scripting.Option {
	top := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		top[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return scripting.Overlay(top)
}

// awkward has a question with several picks, and a fault, in every turn.
var awkward = overlay("rules/awkward.lua", `
trigger { name = "Pick", on = "turn_end", effect = function(ctx) ctx.you:choose(exactly(3, card { zone = "hand", side = "yours" })) end }
trigger { name = "Fail", on = "attacks", of = character {}, effect = function(ctx) error("oops") end }`)

func picture(view func(core.Player) core.View) string {
	return string(must(json.Marshal([]any{view(core.Judge), view(core.A), view(core.B), slices.Collect(view(core.Judge).Events())})))
}

func TestAGameIsRestoredAtEveryDecision(t *testing.T) {
	picking, faults := 0, 0
	for seed, pack := range []*scripting.Pack{must(scripting.Load(cards.FS)), must(scripting.Load(cards.FS, scripting.Profile("demo"), awkward))} {
		dice := rand.New(rand.NewPCG(uint64(seed), 1))
		setup := core.Setup{Seed: uint64(seed), First: core.Player(seed)}
		// The plain game is never stored, and the recorded one is replaced by its restored self at each move.
		plain, game := must(pack.NewGame(setup)), must(record.New(pack, setup))
		for n := 0; !plain.Over() && n < 90; n++ {
			m := plain.Moves()[dice.IntN(len(plain.Moves()))]
			_, faulted := errors.AsType[*core.Fault](plain.Apply(m))
			if err := game.Apply(m); (err != nil) != faulted {
				t.Fatalf("move %d: %v", n, err)
			}
			data := must(json.Marshal(game))
			if game = must(record.Restore(t.Context(), pack, data)); picture(game.View) != picture(plain.View) {
				t.Fatalf("this restores another game: %s", data)
			}
			if strings.Contains(string(data), `"picks"`) {
				picking++
				if again := must(must(playtest.Restore(t.Context(), pack, data, playtest.Config{})).Record()); string(again) != string(data) {
					t.Fatalf("a session makes\n%s\nof\n%s", again, data)
				}
				conceded := must(record.Restore(t.Context(), pack, data))
				if err := conceded.Play(core.A, "concede"); err != nil {
					t.Fatal(err)
				} else if picture(must(record.Restore(t.Context(), pack, must(json.Marshal(conceded)))).View) != picture(conceded.View) {
					t.Fatalf("a concession in the middle of an answer is lost: %s", data)
				}
			}
			if faulted {
				if faults++; (plain.Skip() == nil) != (game.Play(core.Judge, "skip") == nil) {
					t.Fatalf("skip goes another way after %s", data)
				}
			}
		}
	}
	if picking == 0 || faults == 0 {
		t.Errorf("the games met %d half answers and %d faults", picking, faults)
	}
}

func TestEditsAreRecordedAndRefusalsAreNot(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	game := must(record.New(pack, core.Setup{Turn: 3}))
	if game.Play(core.A, "given A life: 99") == nil || game.Play(core.Judge, "skip") == nil || game.Play(core.Judge, "reload r1") == nil ||
		!errors.Is(game.Apply(core.Move{Kind: core.Pass}), core.ErrIllegal) || game.Play(core.Judge, "given A life: 3") != nil {
		t.Fatal("a line has the wrong outcome")
	}
	data := must(json.Marshal(game))
	if !strings.HasSuffix(string(data), `"lines":["seed 0","first A","turn 3","given A life: 3"]}`) || must(record.Restore(t.Context(), pack, data)).View(core.A).Life(core.A) != 3 {
		t.Errorf("the record is %s", data)
	}
}

func TestOnlyItsOwnPackRestoresARecord(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	data := must(json.Marshal(must(record.New(pack, core.Setup{}))))
	var stored struct{ Pack string }
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	for _, other := range []scripting.Option{scripting.Profile("demo"), scripting.Set("N-007.pow=1"), overlay("rules/new.lua", "")} {
		if _, err := record.Restore(t.Context(), must(pack.With(other)), data); !errors.Is(err, record.ErrOtherPack) || !strings.Contains(err.Error(), stored.Pack) {
			t.Errorf("another pack gives %v", err)
		}
	}
	if _, err := record.Restore(t.Context(), must(scripting.Load(pack.Files(), overlay("decks/new.deck", "N-001"))), data); err != nil {
		t.Errorf("the same files and a new deck give %v", err)
	}
	for text, want := range map[string]string{
		`{}`: "lacks its format", `[`: "not the record", `{"format":2,"future":1}`: "in format 2",
		strings.Replace(string(data), `"lines"`, `"x":1,"lines"`, 1):         `unknown field "x"`,
		strings.Replace(string(data), `"]}`, `","A pass"]}`, 1):              "record:5: ",
		strings.Replace(string(data), `"]}`, `"],"picks":["N-001"]}`, 1):     "no question offers",
		strings.Replace(string(data), `"]}`, `"],"files":"-- a.lua --"}`, 1): "playtest.Restore",
	} {
		if _, err := record.Restore(t.Context(), pack, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

func TestNoGameIsStoredAsNothing(t *testing.T) {
	_, err := json.Marshal(must(must(scripting.Load(cards.FS)).NewGame(core.Setup{})))
	for _, err := range []error{err, json.Unmarshal([]byte("{}"), new(core.Game)), json.Unmarshal([]byte("{}"), new(record.Game))} {
		if err == nil || !strings.Contains(err.Error(), "record") {
			t.Errorf("got %v, want the way to a record", err)
		}
	}
}

// BenchmarkRestore holds 10,000 games, each restored after 100 random moves.
func BenchmarkRestore(b *testing.B) {
	pack, dice := must(scripting.Load(cards.FS)), rand.New(rand.NewPCG(1, 1))
	var records [][]byte
	size := 0
	for seed := range uint64(100) {
		game := must(record.New(pack, core.Setup{Seed: seed}))
		for range 100 {
			if moves := game.View(core.Judge).Moves(); len(moves) > 0 {
				must(0, game.Apply(moves[dice.IntN(len(moves))]))
			}
		}
		records = append(records, must(json.Marshal(game)))
		size += len(records[seed])
	}
	games := make([]*record.Game, 10_000)
	for b.Loop() {
		for i := range games {
			games[i] = must(record.Restore(b.Context(), pack, records[i%len(records)]))
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	runtime.KeepAlive(games)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
	b.ReportMetric(float64(size/len(records)), "B/record")
}
