package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const endTurn = `{"version":%d,"move":{"player":"A","kind":"end"}}`

func TestEachLinkHasItsOwnToken(t *testing.T) {
	paths := map[string]bool{}
	for _, c := range []struct {
		options Options
		want    []string
	}{
		{Options{}, []string{"A", "B", "shared", "judge"}},
		{againstBot("random"), []string{"A", "judge"}},
	} {
		var names []string
		for _, l := range serveScenario(t, "", c.options).Links() {
			if paths[l.Path] || !regexp.MustCompile(`^/[A-Z2-7]{26,}/$`).MatchString(l.Path) {
				t.Errorf("the path %q is short, or is used twice", l.Path)
			}
			paths[l.Path], names = true, append(names, l.Name)
		}
		if diff := cmp.Diff(c.want, names); diff != "" {
			t.Error(diff)
		}
	}
}

func TestNothingAnswersWithoutAToken(t *testing.T) {
	tb := serveScenario(t, "", Options{})
	good := strings.TrimSuffix(tb.url("A"), "/")
	for _, base := range []string{tb.base, tb.base + "/judge", good[:len(good)-1], good + "A", strings.ToLower(good)} {
		for _, req := range []*http.Request{get(base + "/"), get(base + "/events"), get(base + "/main.js"), post(base+"/line", `{"version":0,"line":"end"}`)} {
			status, body, _ := fetch(req)
			if status != http.StatusNotFound && status != http.StatusMethodNotAllowed {
				t.Errorf("%s %s: status %d", req.Method, req.URL, status)
			}
			for _, l := range tb.links {
				if strings.Contains(body, l.token) {
					t.Errorf("%s gives a token away", req.URL)
				}
			}
		}
	}
	if status, body, _ := fetch(get(good)); status != http.StatusOK || !strings.Contains(body, "main.js") {
		t.Errorf("a link without its last slash: status %d", status)
	}
}

func TestHostIsChecked(t *testing.T) {
	session := serveScenario(t, "", Options{}).session
	for host, want := range map[string][2]bool{ // on loopback, and beyond it under a name
		"localhost:8080": {true, true}, "LOCALHOST": {true, true}, "127.0.0.1:1": {true, true}, "[::1]:8080": {true, true},
		"192.0.2.7:8080": {false, true}, "table.example:8080": {false, true},
		"other.example": {false, false}, "localhost.other.example": {false, false}, "127.0.0.1.other.example:80": {false, false}, "": {false, false},
	} {
		for i, options := range []Options{{}, {Remote: true, Host: "table.example"}} {
			s, w := New(session, options), httptest.NewRecorder()
			req := httptest.NewRequest(http.MethodGet, s.Links()[0].Path, nil)
			req.Host = host
			if s.ServeHTTP(w, req); (w.Code == http.StatusOK) != want[i] {
				t.Errorf("host %q with %+v: status %d", host, options, w.Code)
			}
		}
	}
}

func TestOriginIsChecked(t *testing.T) {
	tb := serveScenario(t, "", Options{})
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Origin", tb.base, http.StatusOK},
		{"Origin", "http://other.example", http.StatusForbidden},
		{"Origin", "http://127.0.0.1:1", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Content-Type", "text/plain", http.StatusUnsupportedMediaType},
	} {
		req := post(tb.url("A")+"complete", "{}")
		req.Header.Set(c.header, c.value)
		if status, _, _ := fetch(req); status != c.want {
			t.Errorf("%s: %s: status %d, want %d", c.header, c.value, status, c.want)
		}
	}
	req := get(tb.url("A") + "events")
	req.Header.Set("Origin", "http://other.example")
	if status, _, _ := fetch(req); status != http.StatusForbidden {
		t.Errorf("another origin reads the stream: status %d", status)
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-004", Options{})
	version := tb.session.Version()
	move := func(fields string) string {
		return fmt.Sprintf(`{"version":%d,"move":{"player":"A",%s}}`, version, fields)
	}
	for body, want := range map[string]int{
		`{"line":"` + strings.Repeat("x", maxRequest) + `"}`:            http.StatusRequestEntityTooLarge,
		fmt.Sprintf(endTurn, version) + strings.Repeat(" ", maxRequest): http.StatusRequestEntityTooLarge,
		"":                                     http.StatusBadRequest,
		"[":                                    http.StatusBadRequest,
		`{"file":"x"}`:                         http.StatusBadRequest,
		fmt.Sprintf(endTurn, version) + "{}":   http.StatusBadRequest,
		move(`"kind":"fly"`):                   http.StatusBadRequest,
		move(`"kind":"set","card":"Z1"`):       http.StatusBadRequest,
		`{"move":{"player":"A","kind":"end"}}`: http.StatusConflict,
		fmt.Sprintf(`{"version":%d}`, version): http.StatusUnprocessableEntity,
		move(`"kind":"summon","card":"A200.60000"`):             http.StatusUnprocessableEntity,
		move(`"kind":"activate","card":"A1.0","option":-7`):     http.StatusUnprocessableEntity,
		move(`"kind":"choose_option","option":2147483647`):      http.StatusUnprocessableEntity,
		move(`"kind":"attack","card":"A1.0","target":"B99.99"`): http.StatusUnprocessableEntity,
	} {
		if status, answer, _ := fetch(post(tb.url("A")+"move", body)); status != want || !strings.Contains(answer, `"error"`) {
			t.Errorf("%.80s: %d %s, want status %d", body, status, answer, want)
		}
	}
	req := get(tb.url("A"))
	req.Header.Set("Cookie", strings.Repeat("x", 100<<10))
	if status, _, _ := fetch(req); status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("a huge header: status %d", status)
	}
	if tb.session.Version() != version {
		t.Error("the game has changed")
	}
}

func TestThePageAsksNoOtherServer(t *testing.T) {
	tb := serveScenario(t, "", Options{})
	for _, file := range must(fs.ReadDir(page, "page")) {
		status, body, header := fetch(get(tb.url("A") + file.Name()))
		if status != http.StatusOK || strings.HasPrefix(header.Get("Content-Type"), ";") || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: status %d, header %v", file.Name(), status, header)
		}
		if url := regexp.MustCompile(`https?://\S+`).FindString(strings.ReplaceAll(body, "http://www.w3.org/2000/svg", "")); url != "" {
			t.Errorf("%s names %s", file.Name(), url)
		}
	}
}

// tinyGIF is one transparent pixel.
const tinyGIF = "GIF89a\x01\x00\x01\x00\x80\x00\x00\x00\x00\x00\xff\xff\xff!\xf9\x04\x01\x00\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"

func TestASeatReadsOnlyPicturesAndWritesNothing(t *testing.T) {
	pictured := func(id, image string) string {
		return "image = \"" + image + "\"\n" + strings.NewReplacer("WEB-1", id, "[support]\nname = \"First Aid\"\nchakra = 1\n", "").Replace(medicCard)
	}
	dir := newFolder(t, map[string]string{
		"sets/web/1.toml": pictured("WEB-1", "art/medic.gif"), "art/medic.gif": tinyGIF,
		"sets/web/2.toml": pictured("WEB-2", "art/notes.png"), "art/notes.png": "private notes",
		"sets/web/3.toml": pictured("WEB-3", "art/outside.gif"),
		"art/unnamed.gif": tinyGIF,
	})
	outside := folder(t.TempDir())
	outside.write(t, "outside.gif", tinyGIF)
	if err := os.Symlink(filepath.Join(string(outside), "outside.gif"), filepath.Join(string(dir), "art/outside.gif")); err != nil {
		t.Logf("no link out of the pack is tried: %v", err)
	}
	tb := dir.serve(t, "given A field: WEB-1", Options{})

	if status, body, header := fetch(get(tb.url("A") + "picture?card=WEB-1")); status != http.StatusOK || body != tinyGIF || header.Get("Content-Type") != "image/gif" {
		t.Errorf("the card's picture: status %d, header %v", status, header)
	}
	for _, route := range []string{
		"picture?card=WEB-2", "picture?card=WEB-3", "picture?card=N-001", "picture?card=art/unnamed.gif", "picture?card=../rules/standard.toml",
		"art/unnamed.gif", "rules/standard.toml", "..%2fserver.go", "%2e%2e",
	} {
		if status, body, _ := fetch(get(tb.url("A") + route)); status != http.StatusNotFound || strings.Contains(body, string(dir)) {
			t.Errorf("%s: %d %q", route, status, body)
		}
	}

	saved := filepath.Join(string(outside), "game.scenario")
	shared := tb.open("shared")
	shared.send("take", request{})
	for _, c := range []*client{tb.open("A"), tb.open("B"), shared} {
		for _, line := range []string{"save " + saved, "capture moment", "reload x", "given A life: 99", "fails given A life: 99", "fails save " + saved, "why save " + saved} {
			if status, answer := c.send("line", request{Line: line}); status == http.StatusOK {
				t.Errorf("a seat may %s: %+v", line, answer)
			}
		}
	}
	for _, name := range []string{saved, filepath.Join(string(dir), "scenarios")} {
		if _, err := os.Stat(name); err == nil {
			t.Errorf("a seat has written %s", name)
		}
	}
	tb.open("judge").say("save " + saved)
	if _, err := os.Stat(saved); err != nil {
		t.Errorf("the judge cannot save: %v", err)
	}
}
