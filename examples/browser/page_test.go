//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"github.com/jutsu/jutsu/core"
)

// openSite builds the site, and opens it from disk in a Chromium that can reach no host.
func openSite(t *testing.T) *rod.Page {
	if os.Getenv("JUTSU_REQUIRE_TOOLS") == "" {
		t.Skip("compiling to WebAssembly is slow, so this needs JUTSU_REQUIRE_TOOLS")
	}
	site := filepath.Join(t.TempDir(), "site")
	if err := build(".", site); err != nil {
		t.Fatal(err)
	}
	bin, found := launcher.LookPath()
	if !found {
		t.Fatal("JUTSU_REQUIRE_TOOLS is set, and there is no Chromium")
	}
	chromium := launcher.New().Bin(bin).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("host-resolver-rules", "MAP * ~NOTFOUND")
	browser := rod.New().ControlURL(chromium.MustLaunch()).MustConnect()
	t.Cleanup(func() {
		if browser.Close() != nil {
			chromium.Kill()
		}
		chromium.Cleanup()
	})
	return browser.MustPage("file://" + filepath.ToSlash(site) + "/index.html?seed=7").Timeout(5 * time.Minute)
}

func TestThePagePlaysInChromium(t *testing.T) {
	page := openSite(t)
	page.MustWait(`() => document.querySelector("#tools:enabled, #error:not(:empty)") !== null`)
	if shown := page.MustElement("#error").MustText(); shown != "" {
		t.Fatal(shown)
	}

	var native table
	err := native.load(nil, 7)
	for err == nil && native.game.Waiting() == core.A {
		page.MustEval(`() => document.querySelector(".move").click()`)
		err = native.play(0)
	}
	if log := page.MustElement("#log").MustText(); err != nil || log != strings.Join(native.log, "\n") {
		t.Fatalf("the page plays another game than a native program (%v):\n%s", err, log)
	}
	page.MustElementR("#prompt", "win")

	open := func(dir string) { page.MustElement("#folder").MustSetFiles(dir) }
	broken := t.TempDir()
	if err := os.CopyFS(broken, fstest.MapFS{"rules/bad.lua": {Data: []byte("<b>")}}); err != nil {
		t.Fatal(err)
	}
	open(broken)
	page.MustElementR("#error", `/rules.bad.lua:1[^]*<b>/`)

	open("../expansion")
	page.MustElementR("#deck option", "sand")
	page.MustElement("#deck").MustSelect("sand")
	page.MustWait(`() => state.deck === "sand" && !state.error`)

	open("../../scripting/internal/compat/testdata/format1/pack")
	page.MustWait(`() => state.decks.join() === "leaf" && !state.error`)
}
