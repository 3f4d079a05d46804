package web

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// pause is longer than the page takes two presses for one.
const pause = 700 * time.Millisecond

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

// holds audits what is shown on every screen, and comes back to a phone's. It saves a picture of each
// in the folder JUTSU_SCREENSHOTS, if that is set.
func (p tab) holds(what, main string) {
	p.t.Helper()
	p.see(main, "")
	for _, size := range append(screens[1:], screens[0]) {
		p.MustSetViewport(size[0], size[1], 1, false)
		if faults := p.MustEval(audit, main).Str(); faults != "" {
			p.t.Errorf("%s at %v: %s", what, size, faults)
		}
		if dir := os.Getenv("JUTSU_SCREENSHOTS"); dir != "" {
			p.MustScreenshot(filepath.Join(dir, fmt.Sprintf("%s %d.png", what, size[0])))
		}
	}
}

func openPhone(t testing.TB, browser *rod.Browser, url string) tab {
	t.Helper()
	p := openTab(t, browser, url, screens[0][0], screens[0][1])
	if err := (proto.EmulationSetTouchEmulationEnabled{Enabled: true}).Call(p); err != nil {
		t.Fatal(err)
	}
	// No animation moves a card from under a tap.
	if err := (proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}).Call(p); err != nil {
		t.Fatal(err)
	}
	return p
}

// tap touches an element, which nothing may cover. It leaves time after a tap on the same spot, so that
// the two are no double tap.
func (p tab) tap(selector string) {
	p.t.Helper()
	at, err := p.Timeout(patience).Eval(`async s => {
		for (;; await new Promise(requestAnimationFrame)) {
			const node = document.querySelector(s);
			node?.scrollIntoView({ block: node.closest("dialog") ? "center" : "nearest", inline: "nearest" });
			const box = node?.getBoundingClientRect(), at = box && [box.x + Math.min(20, box.width / 2), box.y + box.height / 2];
			if (!box || node.disabled || !node.contains(document.elementFromPoint(...at))) continue;
			const { x, y, time } = window.tapped ?? {};
			if (!s.includes("data-step") && Math.hypot(at[0] - x, at[1] - y) < 40 && performance.now() - time < 650) continue;
			addEventListener("pointerup", () => (window.tapped = { x: at[0], y: at[1], time: performance.now() }), { once: true });
			return at;
		}
	}`, selector)
	if err != nil {
		p.t.Fatalf("cannot tap %s: %v\n%s", selector, err, p.words())
	}
	p.Touch.MustTap(at.Value.Arr()[0].Num(), at.Value.Arr()[1].Num())
}

func (p tab) has(selector string) bool { return p.MustHas(selector) }

func (p tab) choose(name, value string) {
	p.t.Helper()
	p.see(fmt.Sprintf(`dialog[open] [name=%s] [value="%s"]`, name, value), "")
	p.MustEval(`(name, value) => {
		const node = document.querySelector("dialog[open] [name=" + name + "]");
		node.value = value;
		for (const kind of ["input", "change"]) node.dispatchEvent(new Event(kind, { bubbles: true }));
	}`, name, value)
}

// playByTapping summons what it can and attacks the Leader with everything, until the game ends.
func (p tab) playByTapping() (moves int) {
	p.t.Helper()
	for ; ; moves++ {
		p.see(".strip.deciding, #curtain .result", "")
		version := *p.MustElement("body").MustAttribute("data-version")
		switch {
		case p.has("#curtain .result"):
			return moves
		case p.has("#tray .item:not([aria-disabled])"):
			p.tap("#tray .item:not([aria-disabled])")
		case p.has("#tray .target"):
			p.tap("#tray .target")
			p.tap("#menu [data-move=choose_card]")
		case p.has("#tray [data-move=done]"):
			p.tap("#tray [data-move=done]")
		case p.has("#board .target"):
			p.tap("#board .target")
			p.tap("#menu [data-move=choose_card]")
		case p.has("[data-move=end]") && p.has(".near .summon:not(.used)") && p.tries(`.near .fan .playable:has([data-type=character])`, "#menu [data-move=summon]:not([aria-disabled])"):
		case p.has("[data-move=end]") && (p.tries(".near .front .playable", ".far .leader .target") || p.tries(".near .leader .playable", ".far .leader .target")):
		case p.has(".strip .primary"):
			p.tap(".strip .primary")
		default:
			p.tap(".others [data-move]:not([aria-disabled])")
		}
		p.gone(`body[data-version="` + version + `"]`)
	}
}

// tries taps a card and then one of its moves, or puts the card back if it lacks that move.
func (p tab) tries(card, move string) bool {
	p.t.Helper()
	if !p.has(card) {
		return false
	}
	p.tap(card)
	p.see("#menu .large", "")
	if !p.has(move) {
		p.tap("#menu .close")
		p.gone("#menu .large")
		return false
	}
	p.tap(move)
	return true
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

	t.Run("two games on a phone, the second with a deck built there", func(t *testing.T) {
		// Little Life keeps the games short.
		pack := must(must(shipped()).With(demoRules, shortGames))
		options := againstBot("greedy")
		options.Keeper = func(_ [2]string, start func(playtest.Config) (*playtest.Session, error)) error {
			_, err := start(playtest.Config{Seed: 5, Bots: []core.Player{core.B}})
			return err
		}
		tb := serve(t, must(playtest.New(pack, playtest.Config{Seed: 4, Bots: []core.Player{core.B}})), options)
		p := openPhone(t, browser, tb.url("A"))
		moves := p.playByTapping()

		p.tap("[data-tool=cards]")
		for _, e := range must(pack.Deck("blue-demo")).Cards {
			for range e.Count {
				p.tap(fmt.Sprintf(`.exhibit[data-id=%q] [data-step=add]`, e.ID))
			}
		}
		p.see(".summary", "Deck: 30 cards")
		p.see(".summary .legal", "")
		downloads := t.TempDir()
		downloaded := browser.WaitDownload(downloads)
		p.tap(`#gallery [data-focus=Download]`)
		if _, err := pack.ReadDeck("my-deck.deck", must(os.ReadFile(filepath.Join(downloads, downloaded().GUID)))); err != nil {
			t.Errorf("the download does not read: %v", err)
		}
		p.tap("#gallery > footer .primary")
		p.see(".verdict", "30 cards and a Leader: legal")
		p.choose("first", "A")
		p.tap("#lobby .primary")
		p.see(".near .leader", "Sasuke")
		time.Sleep(pause)
		moves = min(moves, p.playByTapping())
		if score := p.MustElement(".result .tally b").MustText(); moves < 4 || !strings.Contains("2 – 0, 1 – 1, 0 – 2", score) {
			t.Errorf("the score is %q, and the shorter game took %d moves", score, moves)
		}
	})
}

func TestPressesInChromium(t *testing.T) {
	long(t)
	t.Parallel()
	browser := newBrowser(t)

	t.Run("no double press takes the shared screen", func(t *testing.T) {
		// Each press carries its own time, so a busy machine does not make two presses of a double one.
		type press func(p tab, at proto.Point, count int, when proto.TimeSinceEpoch) error
		for name, send := range map[string]press{
			"Space": func(p tab, _ proto.Point, _ int, when proto.TimeSinceEpoch) error {
				down, up := input.Space.Encode(proto.InputDispatchKeyEventTypeKeyDown, 0), input.Space.Encode(proto.InputDispatchKeyEventTypeKeyUp, 0)
				down.Timestamp, up.Timestamp = when, when
				return errors.Join(down.Call(p), up.Call(p))
			},
			"click": func(p tab, at proto.Point, count int, when proto.TimeSinceEpoch) error {
				down := proto.InputDispatchMouseEvent{Type: "mousePressed", X: at.X, Y: at.Y, Button: "left", ClickCount: count, Timestamp: when}
				up := down
				up.Type = "mouseReleased"
				return errors.Join(down.Call(p), up.Call(p))
			},
			"tap": func(p tab, at proto.Point, _ int, when proto.TimeSinceEpoch) error {
				down := proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}, Timestamp: when}
				up := proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: []*proto.InputTouchPoint{}, Timestamp: when}
				return errors.Join(down.Call(p), up.Call(p))
			},
		} {
			tb := serveScenario(t, "given B hand: N-013\nA battle", Options{})
			p := openPhone(t, browser, tb.url("shared"))
			p.click("#curtain button")
			button := p.Mouse.Position()
			p.see(".strip.deciding", "")
			time.Sleep(pause)
			p.click(".near .leader .playable")
			// The target gets the focus, and lies where the button will.
			p.MustEval(`(x, y) => {
				const node = document.querySelector(".far .leader .target"), box = node.getBoundingClientRect();
				node.closest(".place").style.cssText = "position: relative; z-index: 9; left: " + (x - box.x - box.width / 2) + "px; top: " + (y - box.y - box.height / 2) + "px";
				node.focus();
			}`, button.X, button.Y)
			// thrice presses twice more, once the first press has had its effect.
			thrice := func(effect string) {
				start := time.Now()
				for i := range 3 {
					when := start.Add(time.Duration(i) * pause / 2)
					time.Sleep(time.Until(when))
					must(0, send(p, button, i+1, proto.TimeSinceEpoch(when.UnixMilli())/1000))
					p.see(effect, "")
				}
				time.Sleep(pause)
			}
			thrice("#curtain .badge.B")
			if !p.has("#curtain .badge.B") || strings.Contains(p.MustHTML(), "Itachi") {
				t.Fatalf("a double %s shows B's hand", name)
			}
			version := tb.session.Version()
			if thrice(`.near .fan [data-id="N-013"]`); tb.session.Version() != version {
				t.Errorf("a double %s takes the screen and moves", name)
			}
			p.MustClose()
		}
	})

	t.Run("picks, cancel, undo and redo", func(t *testing.T) {
		tb := serveScenario(t, "given A hand: N-014, N-007\ngiven A field: N-010, 2x N-004", Options{})
		p := openTab(t, browser, tb.url("A"), 1280, 720)
		p.click(`.fan [data-id="N-014"]`)
		p.Keyboard.MustType(input.ArrowDown)
		p.see("#menu [data-move=summon]:focus", "")
		p.Keyboard.MustType(input.Space)
		p.see(".situation", "has requirements for its summon. Pick 2.")
		p.click(`.target[data-id="N-010"]`)
		p.click(`[data-id="N-010"]:has(.order)`)
		p.gone(".order")
		p.Keyboard.MustType(input.Escape)
		p.see(".situation", "Your Main phase")

		for _, line := range []string{"summon N-007", "battle", "attack leader with leader", "B pass", "pass"} {
			must(tb.session.Do(core.Judge, strings.Replace("A "+line, "A B", "B", 1)))
		}
		p.see("#log [data-event=attacked]", "Both pass. B loses 1 Life")
		must(tb.session.Do(core.Judge, "undo 3"))
		p.see("#log .struck", "attacks")
		p.click("[data-tool=undo]")
		p.see(".toast.undone", "A enters the Battle phase")
		must(0, p.Mouse.Click(proto.InputMouseButtonLeft, 2))
		p.click("[data-tool=redo]")
		p.see(".situation", "Your Battle phase")
		p.see(`.field [data-id="N-007"]`, "")
	})

	t.Run("the judge puts a new card into play, with many tabs open", func(t *testing.T) {
		dir := newFolder(t, map[string]string{"rules/cost.lua": `field { name = "cost", default = 1 }`})
		tb := dir.serve(t, "given A hand: N-009", Options{})
		p := openTab(t, browser, tb.url("judge"), 1280, 720)
		p.MustEval(`async () => {
			const { listen } = await import("./connection.js");
			await Promise.all(Array.from({ length: 12 }, () => new Promise(done => listen(done, () => {}))));
		}`)
		if p.has(".chip.field") {
			t.Error("a field's default is shown as a label")
		}
		p.click("[data-tool=cards]")
		p.see(".exhibit", "")
		dir.write(t, "sets/web/medic.toml", "cost = 3\n"+strings.Split(medicCard, "[support]")[0])
		p.see(".exhibit:first-child", "just edited")
		p.click(".exhibit:first-child .put")
		p.see(`.near .fan [data-id="WEB-1"] .chip.field`, "Cost 3")
	})
}
