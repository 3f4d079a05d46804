package spoiler

import (
	"bytes"
	"encoding/json"
	"html"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

const markupAsText = `</script><img src=x onerror="alert(1)">`

func render(t *testing.T) string {
	t.Helper()
	pack, err := scripting.Load(cards.FS, scripting.Set("N-001.name=Ōnoki", "N-001.text='"+markupAsText+"'", "N-009.image=a.png", "N-013.image=a.png"))
	if err != nil {
		t.Fatal(err)
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4)))
	list := cardface.Describe(pack.Rulebook(), []core.DeckEntry{{ID: "N-001", Count: 1}, {ID: "N-009", Count: 3}, {ID: "N-013", Count: 1}})
	page, err := Render(t.Context(), markupAsText, list, cardface.Options{Picture: func(string) ([]byte, error) { return picture.Bytes(), nil }})
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestThePageStandsAlone(t *testing.T) {
	page := render(t)
	if strings.Contains(page, "<img") || !strings.Contains(page, ">"+html.EscapeString(markupAsText)+"</p>") {
		t.Error("a card's text is not kept as text")
	}
	if strings.Contains(page, "ZgotmplZ") || !strings.Contains(page, "N-009 ×3") {
		t.Error("the template drops a value")
	}
	if all, inline := strings.Count(page, "url("), strings.Count(page, `url("data:image/jpeg;base64,`); all != 3 || inline != 3 {
		t.Errorf("%d of %d pictures are in the page, want 3", inline, all)
	}
}

func TestSearchInABrowser(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("JUTSU_REQUIRE_TOOLS") == "" {
		t.Skip(err)
	}
	want := map[string]string{
		"": "N-001 N-009 N-013", "ONOKI": "N-001", "red negate": "N-009", "pow>=7": "N-009 N-013", "pow>7": "N-013",
		"hp<5": "N-009", "trait:akatsuki": "N-013", `traits:"team 7" type!=leader`: "N-009", "nobody": "",
	}
	queries, _ := json.Marshal(want)
	typist := `<script type="module">
		const found = ` + string(queries) + `, box = document.querySelector("input");
		for (box.value in found) {
			box.dispatchEvent(new Event("input"));
			found[box.value] = [...document.querySelectorAll("article")].filter((a) => a.offsetHeight).map((a) => a.id.slice(5)).join(" ");
		}
		document.title = JSON.stringify(found);
	</script>`
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, []byte(render(t)+typist), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"--headless", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom", file}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	dom, err := exec.CommandContext(t.Context(), chromium, args...).Output()
	title := regexp.MustCompile(`<title>(.*)</title>`).FindSubmatch(dom)
	if err != nil || title == nil {
		t.Fatalf("the browser shows no page: %v", err)
	}
	var got map[string]string
	if err := json.Unmarshal([]byte(html.UnescapeString(string(title[1]))), &got); err != nil || !maps.Equal(got, want) {
		t.Errorf("the searches find %q (%v), want %q", got, err, want)
	}
}
