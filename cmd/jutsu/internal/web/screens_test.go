package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jutsu/jutsu/core"
)

var screens = [][2]int{{390, 664}, {844, 390}, {768, 1024}, {1024, 768}, {1280, 720}}

// audit lists the text under 11 px, the controls under 40 px, and a main button that is not whole.
const audit = `main => {
	dispatchEvent(new Event("resize"));
	const faults = [], name = node => node.className || node.id || node.tagName;
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const node = texts.currentNode.parentElement, size = parseFloat(getComputedStyle(node).fontSize);
		if (texts.currentNode.data.trim() && node.checkVisibility() && size < 11) faults.push(size + "px text in " + name(node));
	}
	for (const node of document.querySelectorAll("button, input, select, textarea, a")) {
		const { offsetWidth: width, offsetHeight: height } = node;
		if (node.checkVisibility() && Math.min(width, height) < 40) faults.push(width + "x" + height + " " + name(node));
	}
	if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	const button = document.querySelector(main), { left, right, top, bottom } = button.getBoundingClientRect();
	for (const x of [left + 4, right - 4]) for (const y of [top + 4, bottom - 4]) {
		if (!button.contains(document.elementFromPoint(x, y)) || button.scrollWidth > button.clientWidth) faults.push(main + " is not whole");
	}
	return [...new Set(faults)].join("; ");
}`

// holds audits what is shown on every screen, and comes back to its own. It saves a picture of each
// in the folder JUTSU_SCREENSHOTS, if that is set.
func (p tab) holds(what, main string) {
	p.t.Helper()
	p.see(main, "")
	own := p.MustEval(`() => [innerWidth, innerHeight]`).Arr()
	for _, size := range screens {
		p.MustSetViewport(size[0], size[1], 1, false)
		if faults := p.MustEval(audit, main).Str(); faults != "" {
			p.t.Errorf("%s at %v: %s", what, size, faults)
		}
		if dir := os.Getenv("JUTSU_SCREENSHOTS"); dir != "" {
			p.MustScreenshot(filepath.Join(dir, fmt.Sprintf("%s %d.png", what, size[0])))
		}
	}
	p.MustSetViewport(own[0].Int(), own[1].Int(), 1, false)
	p.MustEval(`() => { dispatchEvent(new Event("resize")) }`)
}

const crowded = `given A leader: N-001
given B leader: N-012
given A field: N-011 damage 3, P-006 counters sand 2, N-007, P-001, P-002, N-003
given B field: N-019 rested, P-012, P-013, N-013 rested
given A hand: N-005, 9x N-009
given A support: 3x N-006, 2x N-002
given B support: 3x N-021, 2x N-020
given B hand: 4x N-016
given A trash: N-004
A battle
A attack N-013 with N-007
B activate N-021
B choose N-019
A activate N-002
A choose N-007
B activate N-021
B choose P-012
A activate N-002
A choose P-001
B activate N-021
B choose P-013`

const ornate = `given A field: Blank 1000/12000/9000

-- rules/ornate.lua --
phase { name = "upkeep", after = "draw", opens = "moves" }
phase { name = "mission_briefing", after = "main", opens = "moves" }
phase { name = "second_main", after = "battle", opens = "moves" }
phase { name = "regroup", after = "second_main", opens = "window" }
for _, name in ipairs { "Meditate under the waterfall", "Train until dawn", "Scout the border", "Send for help" } do
  activated { name = name, effect = function(ctx) ctx.you:gain_life(1) end }
end`

func TestScreensInChromium(t *testing.T) {
	long(t)
	t.Parallel()
	browser := newBrowser(t)

	t.Run("every screen at every size", func(t *testing.T) {
		tb := serveScenario(t, crowded, Options{})
		p := openPhone(t, browser, tb.url("A"))
		p.holds("a chain of 5 links", "[data-move=pass]")
		p.tap(".near .fan .card")
		p.see("#menu .large", "trash one of your Characters with 10 POW")
		p.holds("a card that is read", "[data-move=pass]")
		p.tap("#menu .close")
		p.tap(`[data-pile="A trash"]`)
		p.holds("a pile", "#tray .button")
		p.tap("#tray .button")
		p.tap("[data-tool=log]")
		p.holds("the log", "#line")
		p.tap("[data-tool=log]")
		p.tap("[data-tool=menu]")
		p.holds("the menu", "#evening .heading .button")
		p.tap("[data-tool=help]")
		p.see("#help", "bring the opponent's Life to 0")
		p.holds("the help", "#help .button")
		p.tap("#help .button")
		p.tap("[data-tool=cards]")
		p.tap(`[data-id="N-001"] [data-step=add]`)
		p.see(".deck .line", "Naruto")
		p.holds("the gallery", "#gallery > footer .primary")
		p.tap("#gallery .heading .button")

		must(tb.session.Do(core.A, "concede"))
		p.see("#curtain", "You lose")
		p.holds("the result", "[data-tool=rematch]")
		time.Sleep(pause)
		p.tap("#curtain [data-tool=review]")
		p.tap("#review [aria-label=Forward]")
		p.see(".situation", "moment 2 of")
		p.holds("a look back", "#review .primary")
		p.tap("#review .primary")
		p.tap("#curtain [data-tool=new-game]")
		p.choose("deck-A", "/pasted")
		p.MustElement("#lobby textarea").MustInput("1x N-001\n4x N-002")
		p.see(".verdict", "4 copies of N-002")
		p.holds("a new game", "#lobby .primary")
		p.choose("deck-A", "red")
		p.tap("#lobby .primary")
		p.see("#proposal", "You propose a new game")
		b := openPhone(t, browser, tb.url("B"))
		b.holds("a proposal", "#proposal .primary")
		b.tap("#proposal .primary")
		b.see("#tools", "A 0–1 B")
		b.gone("#curtain .result")
	})

	t.Run("a script's fault", func(t *testing.T) {
		dir := newFolder(t, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": brokenMedic})
		p := openPhone(t, browser, dir.serve(t, "given A support: WEB-1\nA activate WEB-1\nB pass", Options{}).url("A"))
		p.tap("[data-move=pass]")
		p.holds("a fault", ".alert.fault .button")
	})

	t.Run("a pack with many phases, abilities and digits", func(t *testing.T) {
		p := openPhone(t, browser, serveScenario(t, ornate, Options{}).url("A"))
		p.see(`[data-id=Blank] [data-field=pow]`, "12K")
		p.see("[data-move=battle]", "mission briefing first")
		p.holds("many phases", "[data-move=battle]")
		p.holds("many abilities", "[data-move=end]")
		p.tap("[data-tool=rules]")
		p.holds("the abilities of the rules", "#tray .button")
		p.tap(`#tray [data-focus="Scout the border"]`)
		p.see("[data-life=A]", "16")
	})
}
