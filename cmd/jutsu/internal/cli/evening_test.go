package cli

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jutsu/jutsu/cards"
)

func postToTable(t *testing.T, link, route, keys string) {
	t.Helper()
	version := regexp.MustCompile(`"version":\d+`).FindString(firstSnapshot(t, link))
	resp, err := http.Post(link+route, "application/json", strings.NewReader("{"+version+","+keys+"}"))
	if err != nil {
		t.Fatal(err)
	}
	if resp.Body.Close(); resp.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: status %d", route, keys, resp.StatusCode)
	}
}

func TestEachGameOfAnEveningHasItsOwnSave(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	pack, first := filepath.Join(t.TempDir(), "pack"), filepath.Join(t.TempDir(), "first.scenario")
	if err := os.CopyFS(pack, cards.FS); err != nil {
		t.Fatal(err)
	}
	links, stop := startServe(t, "--b", "human", "--pack", pack, "--save", first)
	judge := links["Judge"]
	postToTable(t, judge, "line", `"line":"A concede"`)
	postToTable(t, judge, "new-game", `"profile":"demo","first":"A","decks":[{"name":"blue-demo"},{"name":"red-demo"}]`)
	postToTable(t, judge, "line", `"line":"B keep"`)

	// The second game follows the pack, under its own rules.
	card := "id = \"T-1\"\nname = \"Medic\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 2\nhp = 5\n"
	if err := os.WriteFile(filepath.Join(pack, "sets", "demo", "t-1.toml"), []byte(card), 0o644); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); !strings.Contains(firstSnapshot(t, judge), "Medic: added"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the second game does not reload")
		}
	}
	saves, _ := filepath.Glob(filepath.Join(gamesDir(), "*"))
	if len(saves) != 1 || strings.Contains(firstSnapshot(t, judge), "profile demo →") {
		t.Fatalf("the further saves are %v, or the reload changes the rules", saves)
	}
	for file, want := range map[string]int{first: 0, saves[0]: exitFault} {
		var out strings.Builder
		if code := Main([]string{"play", file}, strings.NewReader(""), &out, &out); code != want {
			t.Errorf("another process on %s exits with %d, want %d: %s", file, code, want, &out)
		}
	}
	stderr := stop()
	if !strings.Contains(stderr, "To go on: jutsu serve "+shellPath(saves[0])) || strings.Count(stderr, "▄▄▄▄▄ █") < 3*len(links) {
		t.Errorf("it does not name the last save, or give each link a QR code:\n%s", stderr)
	}
	for file, want := range map[string]string{first: "\nA concede\n", saves[0]: "\nB keep\n"} {
		if text, err := os.ReadFile(file); err != nil || !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q: %v", file, want, err)
		}
	}
}
