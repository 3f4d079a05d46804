package docs_test

import (
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/record"
)

var viewers = []core.Player{core.A, core.B, core.Nobody, core.Judge}

// restless is the shipped pack with rules that show, hide and shuffle cards in every turn.
func restless() *scripting.Pack {
	return must(scripting.Load(cards.FS, scripting.Overlay(fstest.MapFS{"rules/restless.lua": {Data: []byte(`
		trigger { name = "Show", on = "turn_start", effect = function(ctx) ctx.you.hand:reveal() ctx.you:top(2):reveal() end }
		trigger { name = "Stir", on = "turn_end", effect = function(ctx)
		  ctx.you:choose(ctx.you.trash):to_hand()
		  ctx.you:choose(ctx.you.hand):to_deck("top")
		  ctx.you:shuffle()
		end }`)}})))
}

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

func TestEventsSayWhichCopyIsAttacked(t *testing.T) {
	start := position(t, must(scripting.Load(cards.FS)), "given A field: N-007", "given B field: N-013 rested, N-013 rested", "A battle")
	attacker, copies := start.View(core.Nobody).Cards(core.A, core.Field)[0], start.View(core.Nobody).Cards(core.B, core.Field)
	for _, viewer := range viewers {
		var sent []string
		for _, target := range copies {
			game := start.Clone()
			must(0, game.Apply(core.Move{Player: core.A, Kind: core.Attack, Card: attacker.Ref, Target: target.Ref}))
			attack := slices.Collect(game.View(viewer).Events(core.Attacked))[0]
			if attack.Card.Instance != attacker.Instance || attack.Other.Instance != target.Instance {
				t.Errorf("%s is told that %d attacks %d", viewer, attack.Card.Instance, attack.Other.Instance)
			}
			sent = append(sent, jsonOf(attack))
		}
		if sent[0] == sent[1] {
			t.Errorf("%s gets the same JSON for both copies", viewer)
		}
	}
}

type spot struct {
	side core.Player
	zone core.ZoneInfo
}

// spots says where a viewer sees each id.
func spots(t *testing.T, view core.View) map[int]spot {
	found := map[int]spot{}
	for _, zone := range view.Rulebook().Zones() {
		for _, side := range viewers[:2] {
			for _, card := range view.Cards(side, zone.Zone) {
				if _, twice := found[card.Instance]; twice || (card.Instance == 0) != (card.Printed == nil) {
					t.Fatalf("%s sees the id %d on %s", view.Viewer(), card.Instance, jsonOf(card))
				}
				if card.Instance != 0 {
					found[card.Instance] = spot{side, zone}
				}
			}
		}
	}
	return found
}

// tracker is a viewer who remembers every id that they have seen.
type tracker struct {
	now  map[int]spot
	ever map[int]bool
}

func (k *tracker) look(t *testing.T, view core.View) {
	shuffled := map[core.Player]bool{}
	for e := range view.Events(core.Shuffled, core.Mulliganed) {
		shuffled[e.Player] = true
	}
	now := spots(t, view)
	for id, at := range now {
		was, stayed := k.now[id]
		hidden := at.zone.SeenBy != "everyone"
		if k.ever[id] && (!stayed || was != at && (hidden || was.zone.SeenBy != "everyone") || at.zone.Zone == core.Deck && shuffled[at.side]) {
			t.Fatalf("turn %d: %s follows the id %d from %q to %q", view.Turn(), view.Viewer(), id, was.zone.Name, at.zone.Name)
		}
		k.ever[id] = true
	}
	for e := range view.Events() {
		for _, card := range []core.Mention{e.Card, e.Other} {
			if card.Hidden && card.Instance != 0 {
				t.Fatalf("%s is sent %s", view.Viewer(), jsonOf(e))
			}
			k.ever[card.Instance] = true
		}
	}
	k.now = now
}

func TestNoViewerFollowsAnIDThroughAHiddenPlace(t *testing.T) {
	pack := restless()
	for seed := range uint64(6) {
		game, random := must(pack.NewGame(core.Setup{Seed: seed})), rand.New(rand.NewPCG(seed, 0))
		trackers := make([]tracker, len(viewers))
		for i := range trackers {
			trackers[i].ever = map[int]bool{}
		}
		for !game.Over() {
			for i, viewer := range viewers {
				trackers[i].look(t, game.View(viewer))
			}
			moves := game.Moves()
			must(0, game.Apply(moves[random.IntN(len(moves))]))
		}
	}
}

func TestAnIDFollowsACardBetweenPublicPlaces(t *testing.T) {
	game := position(t, must(scripting.Load(cards.FS)), "given A field: N-007", "given B field: N-013 rested damage 7", "A battle")
	view := game.View(core.Nobody)
	id := view.Cards(core.B, core.Field)[0].Instance
	must(0, notation.Play(game, core.Judge, "A attack N-013 with N-007"))
	must(0, notation.Play(game, core.Judge, "resolve"))
	if got := view.Cards(core.B, core.Trash)[0].Instance; got != id {
		t.Errorf("%d on the field is %d in the trash", id, got)
	}
}

func TestIDsAreTheSameAfterAnUndoAResumeAndARestore(t *testing.T) {
	pack, random, file := restless(), rand.New(rand.NewPCG(1, 0)), filepath.Join(t.TempDir(), "game.scenario")
	session := must(playtest.New(pack, playtest.Config{Seed: 3}))
	judge := func(s *playtest.Session) (sent string, moves []core.Move, asking bool) {
		s.Read(core.Judge, func(v core.View) {
			_, asking = v.Question()
			sent, moves = jsonOf(v), v.Moves()
		})
		return sent, moves, asking
	}
	for step := range 80 {
		want, moves, asking := judge(session)
		move := moves[random.IntN(len(moves))]
		if step%8 == 0 && !asking {
			must(0, session.Save(file))
			data := must(session.Record())
			if jsonOf(must(record.Restore(t.Context(), pack, data)).View(core.Judge)) != want {
				t.Errorf("step %d: a restored record differs", step)
			}
			must(0, session.Apply(move))
			must(0, session.Undo(core.Judge, 1))
			for name, s := range map[string]*playtest.Session{
				"an undo":            session,
				"a resume":           must(playtest.Resume(t.Context(), file, nil, playtest.Config{})),
				"a restored session": must(playtest.Restore(t.Context(), pack, data, playtest.Config{})),
			} {
				if got, _, _ := judge(s); got != want {
					t.Errorf("step %d: %s differs", step, name)
				}
			}
		}
		must(0, session.Apply(move))
	}
}
