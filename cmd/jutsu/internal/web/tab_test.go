package web

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

// pause is longer than the page takes two presses for one.
const pause = 700 * time.Millisecond

// newBrowser starts the Chromium on PATH. It never downloads one.
func newBrowser(t testing.TB) *rod.Browser {
	t.Helper()
	var bin string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil && bin == "" {
			bin = found
		}
	}
	if bin == "" && os.Getenv("JUTSU_REQUIRE_TOOLS") != "" {
		t.Fatal("JUTSU_REQUIRE_TOOLS is set, and there is no chromium on PATH")
	} else if bin == "" {
		t.Skip("there is no chromium on PATH, so the page is not tested")
	}
	l := launcher.New().Bin(bin).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	browser := rod.New().ControlURL(must(l.Launch())).NoDefaultDevice().MustConnect()
	t.Cleanup(func() {
		if browser.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	})
	return browser
}

// long skips a test that takes many seconds, unless JUTSU_REQUIRE_TOOLS is set.
func long(t *testing.T) {
	t.Helper()
	if os.Getenv("JUTSU_REQUIRE_TOOLS") == "" {
		t.Skip("this long run in Chromium needs JUTSU_REQUIRE_TOOLS=1")
	}
}

// tab is an open link. It fails the test on any script error, and on anything that the content policy blocks.
type tab struct {
	*rod.Page
	t testing.TB
}

func openTab(t testing.TB, browser *rod.Browser, url string, width, height int) tab {
	t.Helper()
	page, cancel := browser.MustPage().WithCancel()
	page.MustSetViewport(width, height, 1, false)
	var listening sync.WaitGroup
	listening.Go(page.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		t.Errorf("the page throws: %s", e.ExceptionDetails.Exception.Description)
	}, func(e *proto.LogEntryAdded) {
		if e.Entry.Source == proto.LogLogEntrySourceSecurity {
			t.Errorf("the browser blocks something: %s", e.Entry.Text)
		}
	}))
	t.Cleanup(func() {
		cancel()
		listening.Wait()
	})
	p := tab{page.MustNavigate(url), t}
	p.see(".strip", "")
	return p
}

// see waits for an element that holds some text.
func (p tab) see(selector, text string) {
	p.t.Helper()
	if _, err := p.Timeout(patience).ElementR(selector, "/(?:"+regexp.QuoteMeta(text)+")/i"); err != nil {
		p.t.Fatalf("the page shows no %s with %q: %v\n%s", selector, text, err, p.words())
	}
}

func (p tab) words() string {
	return strings.Join(strings.Fields(p.MustElement("body").MustText()), " ")
}

func (p tab) gone(selector string) {
	p.t.Helper()
	if err := p.Timeout(patience).Wait(rod.Eval(`s => !document.querySelector(s)`, selector)); err != nil {
		p.t.Fatalf("the page still shows %s: %v", selector, err)
	}
}

// click presses the mouse on an element, which nothing may cover.
func (p tab) click(selector string) {
	p.t.Helper()
	found, err := p.Timeout(patience).Sleeper(rod.DefaultSleeper).ElementByJS(rod.Eval(`s => {
		const node = document.querySelector(s), box = node?.getBoundingClientRect();
		window.clickAt = box && [box.x + box.width / 2, box.y + box.height / 2];
		return box && node.contains(document.elementFromPoint(...clickAt)) ? node : null;
	}`, selector))
	if err != nil {
		p.t.Fatalf("cannot click %s: %v\n%s", selector, err, p.words())
	}
	at := found.MustEval(`() => clickAt`).Arr()
	p.Mouse.MustMoveTo(at[0].Num(), at[1].Num()).MustClick(proto.InputMouseButtonLeft)
}

// fits checks that the whole table is on the screen.
func (p tab) fits() {
	p.t.Helper()
	outside := p.MustEval(`() => [...document.querySelectorAll("#board :is(.card, .pile, .life, .button), #line, #log, #inspector")].filter(node => {
		const box = node.getBoundingClientRect();
		return !node.closest(".hand.far") && box.width && (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
	}).map(node => node.className || node.id).join()`).Str()
	if outside != "" {
		p.t.Errorf("off the screen: %s", outside)
	}
}

// press scrolls to an element and clicks it.
func (p tab) press(selector string) {
	p.t.Helper()
	p.see(selector, "")
	p.MustEval(`s => document.querySelector(s)?.scrollIntoView({ block: "nearest", inline: "center" })`, selector)
	p.click(selector)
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
