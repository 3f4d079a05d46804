// This file is copied into core/ of the first release, where it uses that release's random settings
// and generated cards. See the script beside it.

package core_test

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
	"github.com/jutsu/jutsu/scripting/playtest"
)

var (
	folder    = flag.String("folder", "", "where the games go")
	games     = flag.Uint64("games", 0, "how many games of the shipped cards")
	generated = flag.Uint64("generated", 0, "how many games of generated cards")
)

// savedEvery is how many games there are to each one that a session saves, with its whole pack inline.
const savedEvery = 20

func TestWriteGames(t *testing.T) {
	base, optional := shipped(t), optionalRules(t)
	for seed := range *games {
		r := rand.New(rand.NewPCG(seed, 1))
		scripts := slices.DeleteFunc(slices.Clone(optional), func(string) bool { return r.IntN(4) > 0 })
		set := append(randomSettings(r), "scripts=["+strings.Join(scripts, ",")+"]")
		story{name: fmt.Sprint("shipped-", seed), profile: oneOf(r, "standard", "demo"), set: set, seed: seed}.write(t, base, r)
	}
	for seed := range *generated {
		w := cardWriter{rand.New(rand.NewPCG(seed, 4))}
		files, deck := w.pack()
		set := append(randomSettings(w.Rand), "deck.size=24", "deck.match_leader_color=false")
		story{name: fmt.Sprint("generated-", seed), profile: "standard", set: set, seed: seed, files: files, deck: deck}.write(t, base, w.Rand)
	}
}

// story is one random game.
type story struct {
	name, profile string
	set           []string
	seed          uint64
	files         fstest.MapFS
	deck          core.DeckList
}

func (s story) write(t *testing.T, base *scripting.Pack, r *rand.Rand) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", s.name, err)
		}
	}
	pack, err := base.With(scripting.Overlay(s.files), scripting.Profile(s.profile), scripting.Set(s.set...))
	must(err)
	setup := core.Setup{A: s.deck, B: s.deck, Seed: s.seed, First: core.Player(s.seed % 2)}
	g, err := pack.NewGame(setup)
	if err != nil {
		t.Logf("%s is left out: %v", s.name, err)
		return
	}
	lines, err := notation.Write(g, randomMoves(g.Clone(), r))
	must(err)
	file := filepath.Join(*folder, s.name+".scenario")
	if s.seed%savedEvery == 0 && !slices.ContainsFunc(lines, func(l string) bool { return strings.HasPrefix(l, "fails") }) {
		session, err := playtest.New(pack, playtest.Config{A: setup.A, B: setup.B, Seed: setup.Seed, First: setup.First})
		must(err)
		for _, line := range lines {
			_, err := session.Do(core.Judge, line)
			must(err)
		}
		must(session.Save(file))
		return
	}
	text := s.start(setup)
	for _, line := range lines {
		if wrong := "illegal " + likelyLine(g, r); r.IntN(2) == 0 && notation.Play(g.Clone(), core.Judge, wrong) == nil {
			text = append(text, wrong)
		}
		must(notation.Play(g, core.Judge, line))
		text = append(text, line)
	}
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		data, err := fs.ReadFile(s.files, path)
		must(err)
		text = append(text, "-- "+path+" --", string(data))
	}
	must(os.WriteFile(file, []byte(strings.Join(text, "\n")+"\n"), 0o644))
}

func (s story) start(setup core.Setup) []string {
	text := []string{"rules " + s.profile, fmt.Sprint("seed ", s.seed), "first " + setup.First.String()}
	for _, assignment := range s.set {
		text = append(text, "set "+assignment)
	}
	var list []string
	for _, entry := range s.deck.Cards {
		list = append(list, fmt.Sprintf("%dx %s", entry.Count, entry.ID))
	}
	suffix := map[string]string{"demo": "-demo"}[s.profile]
	own := strings.Join(list, ", ")
	return append(text, "deck A: "+cmp.Or(own, "red"+suffix), "deck B: "+cmp.Or(own, "blue"+suffix))
}

// randomMoves plays to the end, to a script's fault, or to the first rest after 300 moves.
func randomMoves(g *core.Game, r *rand.Rand) (moves []core.Move) {
	for !g.Over() && (len(moves) < 300 || asking(g)) {
		moves = append(moves, oneOf(r, g.Moves()...))
		if g.Apply(moves[len(moves)-1]) != nil {
			break
		}
	}
	return moves
}

// likelyLine is a move that a player might try, whether or not it is legal.
func likelyLine(g *core.Game, r *rand.Rand) string {
	p := oneOf(r, g.Waiting(), g.Waiting(), g.Waiting(), g.Waiting().Opponent())
	card := func(p core.Player, zones ...core.Zone) string {
		var cards []core.Card
		for _, z := range zones {
			cards = append(cards, g.View(core.Judge).Cards(p, z)...)
		}
		if len(cards) == 0 {
			return "leader"
		}
		return oneOf(r, "", "1st ") + oneOf(r, cards...).Printed.ID
	}
	if asking(g) && r.IntN(3) > 0 {
		return p.String() + " choose " + oneOf(r, "none", "yes", card(p, core.Field, core.Hand, core.Trash), card(p.Opponent(), core.Leader, core.Field))
	}
	return p.String() + " " + oneOf(r,
		oneOf(r, "keep", "recover", "recover", "battle", "end", "pass"),
		"summon "+card(p, core.Hand, core.Trash), "set "+card(p, core.Hand),
		"activate "+card(p, core.Hand, core.Support), "activate "+card(p, core.Leader, core.Field),
		"attack "+card(p.Opponent(), core.Leader, core.Field)+" with "+card(p, core.Leader, core.Field),
	)
}
