package web

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
)

// Two evenings differ only in what B hides: cards, and a list of B's own. Whatever A asks of any route,
// A must be sent the same bytes in both.
func TestNoRouteTellsASeatWhatIsHidden(t *testing.T) {
	var sent [2][]string
	for i, hidden := range [2][3]string{{"N-013", "N-016", "N-020"}, {"N-019", "N-010", "N-015"}} {
		tb := serveScenario(t, fmt.Sprintf("given A hand: N-004\ngiven B leader: N-012\ngiven B hand: %s, %s\ngiven B deck top: %s", hidden[0], hidden[1], hidden[2]), Options{})
		a, b, judge := tb.open("A"), tb.open("B"), tb.open("judge")
		own := strings.Replace(demoList("blue"), `"`+hidden[0]+`"`, `"P-012"`, 1)
		requests := map[string][]string{
			"review":   {`"moment":0`, `"moment":2`, `"moment":99`, `"as":"B"`, `"as":"judge"`},
			"cards":    {`"query":""`, `"query":"Itachi"`, `"query":"N-016"`},
			"deck":     {`"deck":{"name":"blue"}`, `"deck":{"list":"1x N-013"}`},
			"choices":  {`"profile":"demo"`},
			"complete": {`"line":"uchiha"`, `"line":"explain uchiha"`, `"line":"why b"`},
			"place":    {`"card":"N-013","player":"B","zone":"hand"`},
			"unpick":   {`"move":{"player":"B","kind":"choose_card","card":"B6.0"}`},
			"cancel":   {`"on":false`},
			"redo":     {`"on":false`},
			"agree":    {`"proposal":9`},
			"play-on":  {`"moment":99`},
			"new-game": {`"profile":"standard","decks":[{"name":"red"}],"first":"C"`},
		}
		for _, step := range []func(){
			func() { a.say("end") },
			func() { b.say("set " + hidden[1]) },
			func() { b.ask("undo", "", ok) },
			func() { b.ask("redo", "", ok) },
			func() { b.say("activate leader") },
			func() { b.say("choose " + hidden[0]) },
			func() { b.say("undo 2") },
			func() { judge.ask("place", `"player":"B","zone":"hand","card":"`+hidden[2]+`"`, ok) },
			func() { judge.ask("place", `"player":"B","zone":"support","card":"`+hidden[1]+`"`, ok) },
			func() { judge.ask("place", `"player":"A","zone":"deck","card":"`+hidden[0]+`"`, ok) },
			func() { b.say("concede") },
			func() {
				b.ask("new-game", `"profile":"demo","decks":[{"name":"red-demo"},{"cards":`+own+`}]`, ok)
				a.proposed(core.B)
				a.ask("new-game", `"profile":"standard","decks":[{"name":"red"}]`, refused)
			},
			func() { judge.ask("play-on", `"moment":3`, ok) },
		} {
			step()
			a.catchUp()
			for _, route := range slices.Sorted(maps.Keys(requests)) {
				for _, keys := range requests[route] {
					status, text, _ := fetch(post(a.link+route, fmt.Sprintf(`{"version":%d,%s}`, a.now.Version, keys)))
					fmt.Fprintln(&a.received, route, keys, status, text)
				}
			}
		}
		for _, l := range tb.links {
			if strings.Contains(a.received.String(), l.token) {
				t.Errorf("A is sent the token of %s", l.name)
			}
		}
		sent[i] = strings.Split(a.received.String(), "\n")
	}
	if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
		t.Errorf("A can tell the two evenings apart:\n%.4000s", diff)
	}
}

func TestASharedScreenLooksBackOnlyAsItsHolder(t *testing.T) {
	c := serveScenario(t, "given A hand: N-007\ngiven B hand: N-013", Options{}).open("shared")
	c.ask("review", `"as":"A"`, forbidden)
	c.ask("take", "", ok)
	c.ask("review", `"as":"B"`, forbidden)
	c.ask("review", `"as":"A"`, ok)
	c.say("concede")
	c.ask("review", `"as":"B"`, ok)
	c.ask("play-on", "", ok)
	c.game(2)
	c.ask("review", `"game":1,"as":"B"`, forbidden)
}

func TestEveryRouteHasTheSameGuards(t *testing.T) {
	tb := serveScenario(t, "", Options{})
	for route := range tb.handlers() {
		foreign, untyped := post(tb.url("A")+route, "{}"), post(tb.url("A")+route, "{}")
		foreign.Header.Set("Origin", "http://example.com")
		untyped.Header.Set("Content-Type", "text/plain")
		for req, want := range map[*http.Request]int{
			foreign: forbidden, untyped: http.StatusUnsupportedMediaType,
			post(tb.base+"/nobody/"+route, "{}"):                                  http.StatusNotFound,
			post(tb.url("A")+route, `{"file":"x"}`):                               http.StatusBadRequest,
			post(tb.url("A")+route, `{"line":"`+strings.Repeat("x", 20_000)+`"}`): http.StatusRequestEntityTooLarge,
		} {
			if status, _, _ := fetch(req); status != want {
				t.Errorf("%s: status %d, want %d", route, status, want)
			}
		}
	}
}

func TestTheSocketSendsWhatTheEventsDo(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-007\ngiven B hand: N-013", Options{})
	dial := func(url, origin string) (*websocket.Conn, error) {
		conn, _, err := websocket.Dial(t.Context(), url+"socket", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial owns the body
		return conn, err
	}
	for url, origin := range map[string]string{tb.url("A"): "http://example.com", tb.base + "/nobody/": tb.base} {
		if _, err := dial(url, origin); err == nil {
			t.Errorf("%s opens from %s", url, origin)
		}
	}
	conn := must(dial(tb.url("A"), tb.base))
	defer func() { _ = conn.CloseNow() }()
	_, data, err := conn.Read(t.Context())
	if events := tb.open("A").received.String(); err != nil || events != "data: "+string(data)+"\n" {
		t.Errorf("the socket sends %.200s, %v", data, err)
	}
}
