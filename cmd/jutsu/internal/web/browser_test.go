package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"github.com/jutsu/jutsu/core"
)

func TestInChromium(t *testing.T) {
	t.Parallel()
	browser := newBrowser(t)

	t.Run("an evening of clicks, edits and faults", func(t *testing.T) {
		long(t)
		dir := newFolder(t, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": medicScript})
		tb := dir.serve(t, "given A leader: N-001\ngiven A hand: 3x WEB-1\ngiven A field: N-007", againstBot("greedy"))
		p := openTab(t, browser, tb.url("A"), 1366, 768)
		const medic = `.near .field [data-id="WEB-1"]`

		p.click(`.near .fan .playable`)
		p.click(`#menu [data-move=summon]`)
		p.see(medic+` [data-field=hp]`, "8")
		p.click(`.near .fan .playable`)
		p.see(`#menu [data-move=summon][aria-disabled]`, "no normal summon")
		p.click(`#menu [data-move=set]`)
		p.see(`.near .support .card`, "First Aid")
		p.fits()

		edited := strings.Replace(medicCard, "hp = 8", "hp = 6", 1)
		dir.write(t, "sets/web/medic.toml", edited)
		p.see(".toast.reloaded", "WEB-1 Medic: hp 8 → 6")
		p.see(medic+` [data-field=hp]`, "6")

		dir.write(t, "sets/web/medic.toml", strings.Replace(medicCard, "hp = 8", "hp = six", 1))
		p.see(".alert .where", "sets/web/medic.toml:7")
		p.see(".alert .source", "hp = six")
		p.click(`.near .leader .playable`)
		p.click(`#menu [data-move=activate]`)
		p.click(medic + `.target`)
		p.see(medic+` [data-field=pow].up`, "5")
		p.see("#inspector .explain", "+3 POW, from N-001 Naruto Uzumaki")
		dir.write(t, "sets/web/medic.toml", edited)
		p.gone(".alert")

		dir.write(t, "sets/web/medic.lua", brokenMedic)
		p.see(".toast.reloaded", "script")
		p.click(`.near .support .playable`)
		p.click(`#menu [data-move=activate]`)
		p.click(`[data-move=pass]`)
		p.see(".alert.fault .where", "sets/web/medic.lua:4")
		p.see(".alert.fault .source", `error("no bandages")`)
		p.see(".chain .link", "First Aid")

		p.MustReload()
		p.see(".alert.fault", "no bandages")
		p.see("#log", "A summons WEB-1 Medic")
		dir.write(t, "sets/web/medic.lua", medicScript)
		p.gone(".alert")
		p.click(`[data-move=pass]`)
		p.see("[data-life=A]", "16")

		p.click(`[data-move=battle]`)
		p.click(`.near .field [data-id="N-007"].playable`)
		p.click(`.far .leader .target`)
		p.see(`.near [data-id="N-007"].rested`, "")
		p.see(".strip", "attacks B's Leader for 2")
		p.click(`[data-move=pass]`)
		p.see("[data-life=B]", "13")
		p.click(`[data-pile="A trash"]`)
		p.see("#tray .card", "Medic")

		tb.wire.cut()
		p.see(".alert.offline", "connection is lost")
		must(tb.session.Do(core.Judge, "given B life: 1"))
		p.see("[data-life=B].low", "1")
		p.gone(".alert")
		if n := strings.Count(p.words(), "A summons WEB-1"); n != 1 {
			t.Errorf("after the connection is back, the log has the summon %d times", n)
		}
	})

	t.Run("one tablet, by keyboard and notation", func(t *testing.T) {
		long(t)
		tb := serveScenario(t, "given A hand: N-003, 9x N-002\ngiven A field: Blank 1/10/1, 4x N-007\ngiven A deck: N-004, N-006\ngiven B hand: N-013", Options{})
		p := openTab(t, browser, tb.url("shared"), 820, 1180)
		p.see("#curtain", "Pass the screen to A")
		p.gone(".hand [data-id]")
		p.Keyboard.MustType(input.Space)
		p.see(".near .fan", "Choji")
		p.fits()

		p.Keyboard.MustType(input.Slash)
		p.MustInsertText("summon N-003").Keyboard.MustType(input.Enter, input.Escape)
		p.see(".target", "")
		p.Keyboard.MustType(input.ArrowRight, input.Enter)
		p.see(".order", "1")
		p.click(`.target[data-id="N-007"]`)
		p.click(`#tray .target[data-id="N-004"]`)
		p.see(`.near .field [data-id="N-004"]`, "effects negated")

		p.Keyboard.MustType(input.KeyU)
		p.see(".toast.undone", "A takes back")
		p.click(`#tray [data-move=done]`)
		p.see("[data-move=end]", "")
		p.Keyboard.MustType(input.KeyE)
		p.see("#curtain", "Pass the screen to B")
		if html := p.MustHTML(); strings.Contains(html, "Choji") || strings.Contains(html, "Itachi") {
			t.Error("a hand is on the page during the hand-over")
		}
		p.click("#curtain button")
		p.see(".near .fan", "Itachi")
	})

	t.Run("a pack's own text, picture, zone and field", func(t *testing.T) {
		const markup = `<img src=x onerror=alert(1)>`
		dir := newFolder(t, map[string]string{
			"sets/web/medic.toml": "image = \"medic.gif\"\nspeed = 4\ntext = \"" + markup + "\"\n" + strings.Replace(medicCard, "Medic", "<b>Medic</b>", 1),
			"sets/web/medic.lua":  medicScript,
			"medic.gif":           tinyGIF,
			"rules/web.lua": `field { name = "speed" }
zone { name = "vault", seen_by = "owner", limit = 3 }
activated { name = "Lock away", target = card { zone = "hand", side = "yours" }, effect = function(ctx) ctx.targets:move_to("vault") end }`,
		})
		p := openTab(t, browser, dir.serve(t, "given A field: WEB-1\ngiven A hand: N-007", Options{}).url("judge"), 1180, 820)
		p.click(`.field [data-id="WEB-1"]`)
		p.see("#inspector h2", "<b>Medic</b>")
		p.see("#inspector .text", markup)
		p.see(`.field .chip`, "Speed 4")
		if err := p.Timeout(patience).Wait(rod.Eval(`() => document.querySelector(".field img")?.naturalWidth === 1`)); err != nil {
			t.Errorf("the picture does not load: %v", err)
		}
		p.Keyboard.MustType(input.Escape)
		p.click(`.strip [data-move=activate]`)
		p.click(`.near .fan .target`)
		p.see(`[data-pile="A vault"]`, "1/3")
		p.fits()
	})
}

// BenchmarkSaveToScreen times a card's file from its write to the frame after the one that shows the change.
func BenchmarkSaveToScreen(b *testing.B) {
	browser := newBrowser(b)
	dir := newFolder(b, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": medicScript})
	tb := dir.serve(b, "deck A: red\ndeck B: blue\nB keep\ngiven A field: WEB-1, 4x N-007\ngiven B field: 5x N-013", Options{})
	p := openTab(b, browser, tb.url("A"), 1366, 768)
	var times []time.Duration
	for hp := 10; b.Loop(); hp++ {
		p.MustEval(`hp => {
			window.shown = new Promise(done => new MutationObserver((_, observer) => {
				if (document.querySelector('[data-id="WEB-1"] [data-field=hp] b').textContent !== String(hp)) return;
				observer.disconnect();
				requestAnimationFrame(() => requestAnimationFrame(() => done(Date.now())));
			}).observe(document.querySelector("#board"), { childList: true }));
		}`, hp)
		saved := time.Now()
		dir.write(b, "sets/web/medic.toml", strings.Replace(medicCard, "hp = 8", fmt.Sprint("hp = ", hp), 1))
		times = append(times, time.UnixMilli(int64(p.Timeout(patience).MustEval(`() => shown`).Num())).Sub(saved))
		p.MustEval(`() => Promise.allSettled(document.getAnimations().map(a => a.finished)).then(() => {})`)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
	b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "worst-ms")
}
