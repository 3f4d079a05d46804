package web

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/jutsu/jutsu/core"
)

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
