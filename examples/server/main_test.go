package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

type client struct {
	*testing.T
	server http.Handler
}

// boot is a start of the program: it has nothing but the folder from any earlier one.
func boot(t *testing.T, dir string, opts ...scripting.Option) client {
	pack, err := scripting.Load(cards.FS, opts...)
	if err != nil {
		t.Fatal(err)
	}
	games, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { games.Close() })
	return client{t, routes(pack, games)}
}

func (c client) ask(status int, method, path, body string) string {
	c.Helper()
	w := httptest.NewRecorder()
	if c.server.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body))); w.Code != status {
		c.Fatalf("%s %s %q: %d %s, want %d", method, path, body, w.Code, w.Body, status)
	}
	return w.Body.String()
}

// start gives the paths of a new game for A, for B and for a spectator.
func (c client) start() (a, b, spectator string) {
	var game map[string]string
	if err := json.Unmarshal([]byte(c.ask(200, "POST", "/games", "")), &game); err != nil {
		c.Fatal(err)
	}
	path := "/games/" + game["id"]
	return path + "?key=" + game["A"], path + "?key=" + game["B"], path
}

func TestGamesSurviveARestart(t *testing.T) {
	dir := t.TempDir()
	c, views := boot(t, dir), map[string]string{}
	for range 20 {
		a, b, _ := c.start()
		c.ask(200, "POST", b, "keep")
		views[a] = c.ask(200, "POST", a, "battle")
	}
	c = boot(t, dir)
	for a, view := range views {
		if c.ask(200, "GET", a, "") != view {
			t.Errorf("%s is another game after the restart", a)
		}
		if after := c.ask(200, "POST", a, "concede"); !strings.Contains(after, `"winner":"B"`) {
			t.Errorf("after A concedes: %.200s", after)
		}
	}
}

func TestASeatHasOnlyItsOwnMovesAndCards(t *testing.T) {
	dir := t.TempDir()
	c := boot(t, dir)
	a, b, spectator := c.start()
	for _, refused := range [][2]string{{a, "B keep"}, {a, "B concede"}, {a, "given A life: 99"}, {b, "dance"}, {spectator, "B keep"}, {spectator + "?key=x", "A concede"}} {
		c.ask(400, "POST", refused[0], refused[1])
	}
	known := func(path string) int { return strings.Count(c.ask(200, "GET", path, ""), `"printed"`) }
	if known(spectator) != 2 || known(a) != 7 {
		t.Errorf("a spectator knows %d cards and A %d, want the Leaders, and those with a hand", known(spectator), known(a))
	}
	c.ask(404, "GET", "/games/none", "")
	boot(t, dir, scripting.Set("N-007.pow=1")).ask(500, "GET", a, "")
}
