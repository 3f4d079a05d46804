package web

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/go-rod/rod"
	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// makes clicks whatever a person would for a move.
func (p tab) makes(v core.View, m core.Move) {
	p.t.Helper()
	at := func(r core.Ref) string { return fmt.Sprintf(`.card[data-ref="%s"]`, must(r.MarshalText())) }
	button := fmt.Sprintf(`[data-move=%s][data-option="%d"]`, m.Kind, m.Option)
	if m.Card.Zone == core.Rules {
		if q, _ := v.Question(); m.Kind == core.ChooseOption && p.has("#tray input") {
			p.MustElement("#tray input").MustInput(q.Options[m.Option].Label)
		}
		if m.Kind == core.Activate && p.has("[data-tool=rules]") {
			p.press("[data-tool=rules]")
		}
		p.press(button)
		return
	}
	if !p.has(at(m.Card)) {
		zones := v.Rulebook().Zones()
		z := zones[slices.IndexFunc(zones, func(z core.ZoneInfo) bool { return z.Zone == m.Card.Zone })]
		p.press(fmt.Sprintf(`[data-pile="%s %s"].playable`, m.Player, z.Name))
	}
	if p.has("#tray .panel") {
		p.press("#tray " + at(m.Card))
	} else {
		p.press(at(m.Card))
	}
	if m.Kind == core.Attack {
		p.press(at(m.Target))
	} else if m.Kind != core.ChooseCard {
		p.press("#menu " + button)
	}
}

// playByClicking plays A to the end of the game, with random moves and a taste for those that it has not made.
func (p tab) playByClicking(tb *table, name string) (made map[string]int) {
	p.t.Helper()
	made, random := map[string]int{}, rand.New(rand.NewPCG(1, 1))
	for clicks := 0; ; clicks++ {
		p.see(".strip.deciding, #curtain .result", "")
		if p.has("#curtain .result") {
			return made
		}
		version := *p.MustElement("body").MustAttribute("data-version")
		var v core.View
		tb.session.Read(core.A, func(live core.View) { v = live.Sample(1).View(core.A) })
		kind := func(m core.Move) string {
			if m.Kind == core.Activate {
				return v.Rulebook().Abilities()[m.Option].Owner + " " + v.Rulebook().Abilities()[m.Option].Name
			}
			return m.Kind.String()
		}
		moves := slices.Clone(v.Moves())
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		m := moves[max(0, slices.IndexFunc(moves, func(m core.Move) bool { return made[kind(m)] == 0 || m.Kind == core.Summon }))]
		if clicks%40 == 39 && p.has(".strip .primary") && !p.has("#tray .panel") {
			p.holds(fmt.Sprint(name, " ", clicks), ".strip .primary")
		}
		p.makes(v, m)
		made[kind(m)]++
		if err := p.Timeout(patience).Wait(rod.Eval(`v => document.body.dataset.version !== v`, version)); err != nil {
			p.t.Fatalf("nothing comes of %q: %s", v.Describe(m), p.words())
		}
	}
}

func TestTheExamplesAreClickedThroughInChromium(t *testing.T) {
	long(t)
	t.Parallel()
	browser := newBrowser(t)
	example := func(name string) fs.FS { return os.DirFS("../../../../examples/" + name) }
	for name, game := range map[string]struct {
		files   fs.FS
		profile string
		decks   [2]string
		screen  [2]int
		makes   []string
	}{
		"lifecards": {example("lifecards"), "lifecards", [2]string{"reed", "dusk"}, screens[0], []string{"summon", "attack", "choose_option", "rules/optional/lifecards.lua Counter"}},
		"booster":   {example("booster"), "standard", [2]string{"sage", "akatsuki"}, screens[4], []string{"summon", "attack", "choose_card"}},
		"phases":    {must(txtar.FS(txtar.Parse([]byte(vocabulary)))), "standard", [2]string{"red", "blue"}, screens[2], []string{"next", "attack", "pass"}},
	} {
		t.Run(name, func(t *testing.T) {
			pack := must(scripting.Load(cards.FS, scripting.Overlay(game.files), scripting.Profile(game.profile)))
			cfg := playtest.Config{Seed: 3, Bots: []core.Player{core.B}}
			cfg.A, cfg.B = must(pack.Deck(game.decks[0])), must(pack.Deck(game.decks[1]))
			tb := serve(t, must(playtest.New(pack, cfg)), againstBot("greedy"))
			p := openPhone(t, browser, tb.url("A"))
			p.MustSetViewport(game.screen[0], game.screen[1], 1, false)
			made := p.playByClicking(tb, name)
			t.Log(made)
			for _, kind := range game.makes {
				if made[kind] == 0 {
					t.Errorf("the game has no %s", kind)
				}
			}
		})
	}
}
