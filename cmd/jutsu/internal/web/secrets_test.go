package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// exposure works out from the judge's view alone which cards a seat has had a right to see, without
// the kernel's record of who knows what. It keeps the words that would give the others away.
type exposure struct {
	seat  core.Player
	known map[*core.Definition]bool
}

func (x exposure) update(session *playtest.Session) {
	session.Read(core.Judge, func(v core.View) {
		for _, z := range v.Rulebook().Zones() {
			for _, p := range players {
				for _, c := range v.Cards(p, z.Zone) {
					x.known[c.Printed] = x.known[c.Printed] || z.SeenBy == "everyone" || z.SeenBy == "owner" && p == x.seat
				}
			}
		}
		for e := range v.Events() {
			private := e.Kind == core.Drew || e.Kind == core.SupportSet || e.Kind == core.Looked || e.Kind == core.Chose || e.Kind == core.Moved
			x.known[e.Card.Printed] = x.known[e.Card.Printed] || !private || e.Player == x.seat
		}
		// Whoever searches their deck sees all of it, even if there is nothing to find.
		if q, _ := v.Question(); q.Kind == core.CardQuestion && q.Player == x.seat {
			for _, c := range v.Cards(x.seat, core.Deck) {
				x.known[c.Printed] = true
			}
		}
	})
}

// secrets lists the id of each unknown card, and its names where no known card has or quotes them.
func (x exposure) secrets(rules *core.Rulebook) (words []string) {
	var public strings.Builder
	for d, known := range x.known {
		if known && d != nil {
			fmt.Fprintln(&public, d.Name, d.Support, d.Text)
		}
	}
	for _, d := range rules.Cards() {
		for _, word := range []string{d.ID, d.Name, d.Support} {
			if !x.known[d] && d.Type != "chakra" && d.Type != "summon" && !strings.Contains(public.String(), word) {
				words = append(words, word)
			}
		}
	}
	return words
}

func TestASeatIsSentNoSecretInWholeGames(t *testing.T) {
	for seed, profile := range []string{"standard", "demo", "standard", "demo"} {
		t.Run(fmt.Sprint(profile, seed), func(t *testing.T) {
			t.Parallel()
			const gameSeed = 987654321
			pack := must(scripting.Load(cards.FS, scripting.Profile(profile)))
			tb := serve(t, must(playtest.New(pack, playtest.Config{Seed: gameSeed + uint64(seed)})), Options{})
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			seats := [2]*client{tb.open("A"), tb.open("B")}
			exposures := [2]exposure{{core.A, map[*core.Definition]bool{}}, {core.B, map[*core.Definition]bool{}}}
			for moves, searched := 0, 0; ; moves++ {
				var mover *client
				for p, c := range seats {
					c.catchUp()
					exposures[p].update(tb.session)
					if moves%5 == 0 {
						c.send("complete", request{Line: "explain "})
						c.send("line", request{Line: []string{"board", "moves", "why end", "explain B's leader"}[moves/5%4]})
					}
					secrets := append(exposures[p].secrets(pack.Rulebook()), "98765432")
					searched += len(secrets) - 1
					for _, l := range tb.links {
						secrets = append(secrets, l.token)
					}
					for sent, i := c.received.String(), 0; i < len(secrets); i++ {
						if strings.Contains(sent, secrets[i]) {
							t.Fatalf("after %d moves %s is sent %s", moves, players[p], regexp.MustCompile(`.{0,150}`+regexp.QuoteMeta(secrets[i])+`.{0,50}`).FindString(sent))
						}
					}
					c.received.Reset()
					if len(c.now.legal()) > 0 {
						mover = c
					}
				}
				if mover == nil {
					if seats[0].now.Result == nil || moves < 50 || searched < 500 {
						t.Errorf("the game stops after %d moves and %d searches for a secret, with the result %v", moves, searched, seats[0].now.Result)
					}
					return
				}
				legal := mover.now.legal()
				if status, answer := mover.send("move", request{Move: legal[random.IntN(len(legal))]}); status != http.StatusOK {
					t.Fatalf("an offered move is refused: %s", answer.Error)
				}
			}
		})
	}
}

// Two games differ only in what B hides. Whatever A asks, and whatever the judge and B do, A must be
// sent the same bytes in both.
func TestWhatIsHiddenNeverChangesWhatASeatIsSent(t *testing.T) {
	worlds := [2][3]string{{"N-013", "N-016", "N-020"}, {"N-019", "N-010", "N-015"}} // in hand, set, on the decks
	var questions []string
	for _, id := range append(worlds[0][:], "Itachi", "Shisui", "B's N-013 in hand", "B's N-016 in support", "B's 1st N-020 in deck", "N-020 in deck") {
		for _, form := range []string{
			"explain %s", "why summon %s", "why B summon %s", "why B activate %s", "why attack %s with leader", "summon %s", "activate %s", "B activate %s",
			"choose %s", "illegal summon %s", "illegal B activate %s", "fails B activate %s", "expect B hand: %s", "expect B support: %s",
			"expect A deck top: %s", "expect B deck top: %s", "expect %s: pow 8", "given B hand: %s",
		} {
			questions = append(questions, fmt.Sprintf(form, id))
		}
	}
	questions = append(questions, "moves", "board", "help", "expect B hand: none", "expect B deck: none", "why B pass")

	var sent [2][]string
	for i, hidden := range worlds {
		tb := serveScenario(t, fmt.Sprintf("given A hand: N-004\ngiven B hand: %s\ngiven B support: %s\ngiven A deck top: %s\ngiven B deck top: %[3]s", hidden[0], hidden[1], hidden[2]), Options{})
		a, b, judge := tb.open("A"), tb.open("B"), tb.open("judge")
		for _, step := range []struct {
			who  *client
			line string
		}{
			{judge, "given B hand: 2x " + hidden[0] + ", " + hidden[1]}, {judge, "given B deck top: " + hidden[2]},
			{judge, "given B support: " + hidden[1] + " counters sand 1"},
			{a, "activate N-004"}, {b, "pass"}, {a, "pass"}, {a, "end"}, {b, "set " + hidden[1]}, {b, "undo"}, {b, "concede"},
		} {
			step.who.say(step.line)
			a.catchUp()
			for _, line := range questions {
				status, _ := a.send("line", request{Line: line})
				fmt.Fprintln(&a.received, "to", line, status)
			}
			for _, line := range []string{"", "explain ", "why ", "B ", "activate "} {
				a.send("complete", request{Line: line})
			}
			for _, ref := range []core.Ref{{Owner: core.B, Zone: core.Hand}, {Owner: core.B, Zone: core.Support}, {Owner: core.A, Zone: core.Deck}} {
				for _, kind := range []core.MoveKind{core.Summon, core.Set, core.Activate, core.ChooseCard} {
					a.send("move", request{Move: core.Move{Player: core.A, Kind: kind, Card: ref}})
				}
				a.send("move", request{Move: core.Move{Player: core.A, Kind: core.Attack, Card: core.Ref{Zone: core.Leader}, Target: ref}})
			}
		}
		if !strings.Contains(judge.received.String(), hidden[2]) {
			t.Error("the judge does not see the decks")
		}
		sent[i] = strings.Split(a.received.String(), "\n")
	}
	if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
		t.Errorf("A can tell the two games apart:\n%.4000s", diff)
	}
}

func TestAHiddenCardsScriptKeepsItsSecret(t *testing.T) {
	script := `support {
  timing = "Quick",
  when = function(ctx)
    print("bandages are ready")
    if ctx.you.life < 15 then error("no bandages") end
    return true
  end,
  effect = function(ctx) ctx.you:gain_life(1) end,
}`
	dir := newFolder(t, map[string]string{"sets/web/medic.toml": "image = \"medic.gif\"\n" + medicCard, "sets/web/medic.lua": script, "medic.gif": tinyGIF})
	tb := dir.serve(t, "given B support: WEB-1\ngiven A field: N-007\nA battle\nA attack leader with leader\nresolve", Options{})
	a, b := tb.open("A"), tb.open("B")
	if status, _ := a.send("line", request{Line: "attack leader with N-007"}); status == http.StatusOK {
		t.Fatal("the script does not fail")
	}
	for _, c := range []*client{a, b} {
		c.until(func(s seen) bool { return len(s.Alerts) == 1 })
	}
	for _, secret := range []string{"WEB-1", "medic", "bandages"} {
		if strings.Contains(strings.ToLower(a.received.String()), strings.ToLower(secret)) {
			t.Errorf("A is sent %q", secret)
		}
		if !strings.Contains(b.received.String(), secret) {
			t.Errorf("B is not sent %q", secret)
		}
	}
}
