package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/jutsu/jutsu/core"
)

// uses taps a card and then the move with this label.
func (p tab) uses(card, label string) {
	p.t.Helper()
	p.tap(card)
	p.tap(fmt.Sprintf(`#menu [data-focus=%q]`, label))
}

func TestTheVocabularyInChromium(t *testing.T) {
	long(t)
	t.Parallel()
	browser := newBrowser(t)

	t.Run("cards", func(t *testing.T) {
		tb := serveVocabulary(t, `given A field: N-007, T-3, T-5, N-013 owned by B
given under A's N-007: T-1, N-004
given A support: T-2 face up, N-006
given A hand: T-9, T-10
given A trash: T-6
given A side_deck: T-7
given B field: N-019, N-016`, Options{})
		p := openPhone(t, browser, tb.url("A"))
		p.see(`.near [data-id="N-013"] .owner`, "B's")
		p.see(`[data-id="N-007"] .depth`, "+2")
		p.tap(`.near [data-id="N-007"]`)
		p.see("#menu .large", "Has Throw: The card on top has +3 POW")
		if p.MustEval(`() => { const { scrollHeight, clientHeight } = document.querySelector("#menu .sheet"); return scrollHeight > clientHeight }`).Bool() {
			t.Error("a card that is read is cut off, though the screen has room")
		}
		p.holds("a host", "[data-move=battle]")
		p.tap("#menu [data-tool=under]")
		p.see("#tray", "Under Minato")
		p.holds("the cards under it", "#tray .button")
		p.tap("#tray .button")
		p.uses(`.near [data-id="N-007"]`, "Activate Throw")
		p.see("[data-life=B]", "14")
		p.uses(`.support .open`, "Activate Mend")
		p.see("[data-life=A]", "16")
		p.uses(`[data-id="T-3"]`, "Activate Hatch")
		p.see(`[data-id="T-4"] .chip`, "transformed")
		p.uses(`[data-id="T-5"]`, "Activate Copy")
		p.see(".situation", "Whom does it become?")
		p.uses(`.target[data-id="N-019"]`, "Choose")
		p.see(`[data-id="T-5"] .name`, "Jugo")
		p.uses(`[data-id="T-9"]`, "Summon")
		p.uses(`[data-zone=stage] .playable`, "Activate Train")
		p.see(`[data-zone=stage] .rested`, "Dojo")
		p.uses(`[data-id="T-10"]`, "Activate Read")
		p.gone(".near .fan .card")

		p.tap(`[data-pile="A side_deck"].playable`)
		p.uses(`#tray [data-id="T-7"]`, "Summon")
		p.uses(`.field [data-id="T-7"]`, "Activate Doom")
		p.uses(`.target[data-id="N-016"]`, "Choose")
		p.see(`.far [data-id="N-016"] .chip`, "delayed effect")
		p.holds("a table of many features", "[data-move=battle]")
		p.tap(`.far [data-id="N-016"]`)
		p.see("#menu .large", "waiting for the end of a turn")
		p.tap("#menu .close")

		must(tb.session.Do(core.Judge, "given A field: none"))
		p.gone(".near .field .card")
		p.tap(`[data-pile="A trash"].playable`)
		p.uses(`#tray [data-id="T-6"]`, "Activate Return")
		p.holds("a choice of costs", "#tray .item")
		p.tap("#tray .item:last-child")
		p.see(`.near .field [data-id="T-6"]`, "")

		p.tap("[data-tool=cards]")
		p.MustElement("#gallery input").MustInput("moth")
		p.see(`.exhibit[data-id="T-4"]:first-child`, "The back of Cocoon")
		if p.has(`.exhibit[data-id="T-4"] [data-step]`) {
			t.Error("a back can be added to a deck")
		}
		p.holds("a back in the gallery", "#gallery > footer .primary")
	})

	t.Run("questions", func(t *testing.T) {
		var many strings.Builder
		for i := range 2000 {
			fmt.Fprintf(&many, "-- sets/many/m-%d.toml --\nid = \"M-%[1]d\"\nname = \"Ninja %[1]d of Sōma\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 1\nhp = 1\n", i)
		}
		tb := serveScenario(t, "given A field: T-7\ngiven under A's T-7: N-004, N-006\n\n"+vocabulary+many.String(), Options{})
		p := openPhone(t, browser, tb.url("A"))
		const oracle = `.field [data-id="T-7"]`
		p.uses(oracle, "Activate Count")
		p.holds("a small number", "#tray .item")
		p.tap(`#tray [data-focus="3"]`)
		p.see("[data-life=A]", "18")

		p.uses(oracle, "Activate Guess")
		p.holds("a large number", "#tray input")
		p.tap("#tray input")
		p.MustInsertText("42").Keyboard.MustType(input.Enter)
		p.see("#log", `chooses "42"`)

		p.uses(oracle, "Activate Name")
		p.see("#tray .status", "60 of 20")
		p.tap("#tray input")
		p.MustInsertText("soma 199")
		p.holds("a name", "#tray input")
		p.see("#tray input:focus", "")
		p.tap(`#tray [data-focus="Ninja 1199 of Sōma"]`)
		p.see("#log", `chooses "Ninja 1199 of Sōma"`)

		p.uses(oracle, "Activate Dig")
		p.see("#tray .laid", "Under Oracle")
		p.uses(`#tray [data-id="N-006"]`, "Choose")
		p.see(".near .fan", "Jiraiya")

		p.uses(oracle, "Activate Duel")
		p.see("#tray", "secret until the effect ends")
	})

	t.Run("phases, steps and hidden triggers", func(t *testing.T) {
		tb := serveVocabulary(t, ambushes[0], Options{})
		a := openPhone(t, browser, tb.url("A"))
		a.tap("[data-move=battle]")
		a.see(".phases .current", "sparring")
		a.holds("a pack's phase", "[data-move=next]")
		a.tap("[data-move=next]")
		a.see(".phases .current", "battle")
		a.tap(".near .leader .playable")
		a.tap(".far .leader .target")
		a.see(".situation", "A hidden card could answer")

		b := openPhone(t, browser, tb.url("B"))
		b.holds("a hidden trigger", "[data-move=done]")
		b.uses(".near .fan .target", "Choose")
		b.see("[data-life=B]", "19")
		b.see(".phases .stage.current", "block")
		b.holds("a step", "[data-move=pass]")
		b.tap("[data-move=pass]")
		b.see(".situation", "Your move in the counter step")
	})
}
