package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
)

// answer is a reply as a page reads it.
type answer struct {
	Error, Text, Tidy string
	Labels            []string
	Choices           choices
	Gallery           gallery
	Deck              checkedDeck
	Review            struct {
		Moment, Moments int
		As              []string
		Table           seen
	}
}

// ask posts some keys with the present version, and wants a status.
func (c *client) ask(route, keys string, want int) (got answer) {
	c.t.Helper()
	c.catchUp()
	body := fmt.Sprintf(`{"version":%d,%s}`, c.now.Version, keys)
	status, text, _ := fetch(post(c.link+route, strings.Replace(body, ",}", "}", 1)))
	c.received.WriteString(text)
	if err := json.Unmarshal([]byte(text), &got); err != nil || status != want {
		c.t.Fatalf("%s %s answers %d, want %d: %.300s", route, keys, status, want, text)
	}
	return got
}

func (c *client) game(n int) {
	c.t.Helper()
	c.until(func(s seen) bool { return len(s.Evening.Games) == n })
}

func (c *client) proposed(by core.Player) string {
	c.t.Helper()
	c.until(func(s seen) bool { return s.Evening.Proposal != nil && s.Evening.Proposal.By == by })
	return fmt.Sprintf(`"proposal":%d,"on":true`, c.now.Evening.Proposal.Number)
}

const (
	ok        = http.StatusOK
	forbidden = http.StatusForbidden
	stale     = http.StatusConflict
	refused   = http.StatusUnprocessableEntity

	shuffled = "deck A: red\ndeck B: blue\n"
)

func demoList(colour string) string {
	deck := must(must(must(shipped()).With(demoRules)).Deck(colour + "-demo"))
	return string(must(json.Marshal(deck.Cards)))
}

func TestARematchKeepsTheLinksAndTheScore(t *testing.T) {
	a := serveScenario(t, shuffled+"B keep\nA concede", againstBot("greedy")).open("A")
	before := a.now.Version
	a.ask("rematch", "", ok)
	a.game(2)
	if e := a.now.Evening; e.Wins != [2]int{0, 1} || e.Games[1].Decks != [2]string{"red", "blue"} || a.now.Result != nil || a.logged("conceded") > 0 {
		t.Errorf("the evening is %+v, and the log %+v", e, a.log)
	}
	if a.now.Waiting != "A" {
		t.Errorf("B goes first this time, so A looks at a hand, and not %s", a.now.Waiting)
	}
	for _, route := range []string{"rematch", "new-game", "play-on", "move", "undo"} {
		if status, _, _ := fetch(post(a.link+route, fmt.Sprintf(`{"version":%d}`, before))); status != stale {
			t.Errorf("%s for the last game: status %d", route, status)
		}
	}
	a.ask("move", `"move":{"player":"A","kind":"keep"}`, ok)
	a.until(func(s seen) bool { return a.logged("turn 1 begins for B") == 1 && s.Waiting == "A" })
}

func TestTwoPeopleAgreeOrTheJudgeDecides(t *testing.T) {
	tb := serveScenario(t, shuffled, Options{})
	a, b, judge := tb.open("A"), tb.open("B"), tb.open("judge")
	a.ask("new-game", `"profile":"demo","first":"B","decks":[{"cards":`+demoList("red")+`},{"name":"red-demo"}]`, ok)
	first := b.proposed(core.A)
	a.ask("agree", first, forbidden)
	b.ask("new-game", `"decks":[null,{"name":"blue-demo"}]`, ok)
	a.ask("agree", first, stale)
	a.ask("agree", a.proposed(core.B), ok)
	b.game(2)
	if g := b.now.Evening.Games[1]; g.Profile != "demo" || g.Decks != [2]string{"own list", "blue-demo"} || b.now.Waiting != "A" {
		t.Errorf("the game is %+v, and waits for %s", g, b.now.Waiting)
	}

	a.ask("rematch", "", ok)
	b.ask("agree", strings.Replace(b.proposed(core.A), "true", "false", 1), ok)
	b.until(func(s seen) bool { return s.Evening.Proposal == nil })
	a.ask("rematch", "", ok)
	b.ask("rematch", "", ok)
	judge.game(3)
	judge.ask("rematch", "", ok)
	a.game(4)
}

func TestABadNewGameChangesNothing(t *testing.T) {
	a := serveScenario(t, shuffled, againstBot("greedy")).open("A")
	for keys, want := range map[string]string{
		`"profile":"nope"`:                        "nope",
		`"profile":"demo"`:                        "must have 30",
		`"players":["human","genius"]`:            "genius",
		`"players":["human"]`:                     "who plays B",
		`"first":"C"`:                             "random",
		`"decks":[{"name":"green"}]`:              "green",
		`"decks":[{"list":"1x N-001\n4x N-002"}]`: "list:2",
		`"decks":[{"name":"red","list":"x"}]`:     "only one",
		`"decks":[null,null,null]`:                "no more",
	} {
		if got := a.ask("new-game", keys, refused).Error; !strings.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", keys, got, want)
		}
	}
	if games := a.open("A").now.Evening.Games; len(games) != 1 {
		t.Errorf("there are %d games", len(games))
	}
}

func TestASeatChangesHands(t *testing.T) {
	options, invited := againstBot("greedy"), make(chan Link, 2)
	options.Invite = func(l Link) { invited <- l }
	tb := serveScenario(t, shuffled, options)
	a, judge := tb.open("A"), tb.open("judge")
	a.ask("new-game", `"players":["human","human"]`, ok)
	if names := []string{(<-invited).Name, (<-invited).Name}; !slices.Equal(names, []string{"B", "shared"}) {
		t.Errorf("the new links are %v", names)
	}
	if judge.game(2); len(judge.now.Evening.Links) != 4 {
		t.Errorf("the judge is shown %v", judge.now.Evening.Links)
	}
	b := tb.open("B")
	judge.ask("new-game", `"players":["human","greedy"],"first":"B"`, ok)
	b.game(3)
	hand := slices.IndexFunc(b.now.Sides[core.B].Zones, func(z zone) bool { return z.Name == "hand" })
	if b.now.Viewer != "nobody" || b.now.Sides[core.B].Zones[hand].Cards[0].ID != "" {
		t.Errorf("B's old link sees the bot's hand, as %s", b.now.Viewer)
	}
	b.ask("line", `"line":"concede"`, forbidden)
	b.ask("review", `"as":"B"`, forbidden)
	b.ask("review", `"game":2,"as":"B"`, ok)
}

func TestStepThroughAGameAndPlayOn(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-007\ngiven B hand: N-013\nA summon N-007\nA battle\nA attack leader with leader\nB pass\nA pass\nB concede", Options{})
	a, judge := tb.open("A"), tb.open("judge")
	var lives []int
	for moment := range a.ask("review", "", ok).Review.Moments {
		lives = append(lives, a.ask("review", fmt.Sprint(`"moment":`, moment), ok).Review.Table.Sides[core.B].Life)
	}
	if !slices.Equal(lives, []int{15, 15, 15, 15, 14, 14}) {
		t.Errorf("B's Life goes %v", lives)
	}
	for _, as := range []string{"B", "judge", "nobody"} {
		a.ask("review", `"as":"`+as+`"`, forbidden)
	}
	a.ask("review", `"game":2`, refused)
	if got := judge.ask("review", `"as":"A","moment":99`, ok).Review; got.Table.Viewer != "A" || got.Moment != 5 || len(got.As) != 3 {
		t.Errorf("the judge is shown %+v", got)
	}
	judge.ask("play-on", `"moment":5`, refused)
	judge.ask("play-on", `"moment":9`, refused)
	a.ask("play-on", `"moment":1,"players":["greedy","human"]`, forbidden)
	judge.ask("play-on", `"moment":1`, ok)
	judge.game(2)
	judge.say("expect A field: N-007")
	judge.say("A end")
	if got := a.ask("review", `"game":1,"moment":5`, ok).Review.Table; got.Result == nil {
		t.Error("playing on has changed the first game")
	}
}

func TestTheGalleryFollowsReloadsAndTheJudgePlacesItsCards(t *testing.T) {
	dir := newFolder(t, nil)
	tb := dir.serve(t, "given A hand: N-007", Options{})
	a, judge := tb.open("A"), tb.open("judge")
	if got := a.ask("cards", `"query":"kakashi pow>=7"`, ok).Gallery; got.Total != 1 || got.Cards[0].ID != "N-009" {
		t.Errorf("the search finds %+v", got)
	}
	a.ask("cards", `"query":"pow>=lots"`, refused)
	edition := a.now.Edition
	dir.write(t, "sets/web/medic.toml", strings.Split(medicCard, "[support]")[0])
	a.until(func(s seen) bool { return s.Edition > edition && a.logged("Medic: added") == 1 })
	all := a.ask("cards", "", ok).Gallery
	if rest := a.ask("cards", `"from":30`, ok).Gallery; all.Cards[0].ID != "WEB-1" || len(all.Edited) != 1 || rest.Cards[0].ID != all.Cards[30].ID {
		t.Errorf("the gallery starts with %s, and the edited cards are %v", all.Cards[0].ID, all.Edited)
	}
	const keys = `"card":"WEB-1","player":"A","zone":"hand"`
	a.ask("place", keys, forbidden)
	judge.ask("place", keys, ok)
	a.say("expect A hand: N-007, WEB-1")
}

func TestABuiltDeckIsCountedCheckedAndWrittenOut(t *testing.T) {
	a := serveScenario(t, "", Options{}).open("A")
	got := a.ask("deck", `"deck":{"cards":[{"id":"N-002","count":4},{"id":"N-001","count":1}]}`, ok).Deck
	if got.Size != 4 || len(got.Faults) != 2 || got.Cards[0].ID != "N-001" {
		t.Errorf("the deck is %+v", got)
	}
	got = a.ask("deck", `"profile":"demo","deck":{"cards":`+demoList("red")+`}`, ok).Deck
	again := a.ask("deck", `"profile":"demo","deck":{"list":`+string(must(json.Marshal(got.Text)))+`}`, ok).Deck
	if len(again.Faults) > 0 || again.Size != 30 || !slices.Equal(got.Cards, again.Cards) {
		t.Errorf("the download reads back as %+v", again)
	}
	if c := a.ask("choices", `"profile":"demo"`, ok).Choices; !slices.Equal(c.Decks, []string{"blue-demo", "red-demo"}) {
		t.Errorf("the choices are %+v", c)
	}
}

func TestTakebacksHaveTheirOwnKeysAndRoutes(t *testing.T) {
	tb := serveScenario(t, "given A hand: N-014\ngiven A field: N-010, 2x N-004", Options{})
	a, b := tb.open("A"), tb.open("B")
	a.say("summon N-014")
	pick := `"move":` + string(must(json.Marshal(a.now.legal()[0])))
	a.ask("move", pick, ok)
	b.ask("unpick", pick, forbidden)
	a.ask("unpick", pick, ok)
	b.ask("cancel", "", refused)
	if a.catchUp(); !a.now.Can.Cancel || b.now.Can.Cancel || len(a.now.legal()) != 3 {
		t.Errorf("A can %+v and may %v; B can %+v", a.now.Can, a.now.legal(), b.now.Can)
	}
	a.ask("cancel", "", ok)
	a.say("battle")
	a.ask("undo", "", ok)
	if b.catchUp(); !slices.ContainsFunc(b.log, func(e entry) bool { return e.Struck && e.Event == "battle_entered" }) || b.now.Can.Redo {
		t.Errorf("B can %+v, and is told %+v", b.now.Can, b.log)
	}
	a.ask("redo", "", ok)
	a.say("expect phase: battle")
}

func TestALineThatOnlyReadsIsNeverStale(t *testing.T) {
	a := serveScenario(t, "given A hand: N-009", Options{}).open("A")
	for line, want := range map[string]int{"Explain Kakashi": ok, "why end": ok, "moves": ok, "expect A life: 15": ok, "end": stale, "undo": stale} {
		if status, _, _ := fetch(post(a.link+"line", `{"version":-5,"line":"`+line+`"}`)); status != want {
			t.Errorf("%s: status %d, want %d", line, status, want)
		}
	}
	if got := a.ask("complete", `"line":"summon hatake"`, ok).Labels; !slices.Equal(got, []string{"summon N-009 Kakashi Hatake"}) {
		t.Errorf("the completions read %q", got)
	}
}

func TestAChangedPictureGetsAnotherAddress(t *testing.T) {
	dir := newFolder(t, map[string]string{"sets/web/medic.toml": "image = \"medic.gif\"\n" + medicCard, "sets/web/medic.lua": medicScript, "medic.gif": tinyGIF})
	judge := dir.serve(t, "given A field: WEB-1", Options{}).open("judge")
	judge.say("reload")
	before := judge.ask("cards", `"query":"WEB-1"`, ok).Gallery.Cards[0].Picture
	dir.write(t, "medic.gif", tinyGIF+" ")
	judge.until(func(seen) bool { return judge.logged("pictures are reloaded") > 0 })
	after := judge.ask("cards", `"query":"WEB-1"`, ok).Gallery.Cards[0].Picture
	if status, _, _ := fetch(get(judge.link + after)); after == before || status != ok {
		t.Errorf("the address goes from %s to %s, which answers %d", before, after, status)
	}
}

func TestPlainWordsComeInNewKeys(t *testing.T) {
	tb := serveScenario(t, "given A leader: N-001\ngiven A hand: P-009\ngiven B field: N-013\nA activate P-009\nA choose N-013\nresolve", Options{})
	if err := tb.session.Reload(must(must(shipped()).With(shortGames))); err != nil {
		t.Fatal(err)
	}
	sent := tb.open("A").received.String()
	for _, want := range []string{
		`"effects":["a delayed effect, waiting for turn_start"]`,
		`"notes":["Deidara: a delayed effect, waiting for the start of a turn"]`,
		`"label":"Recover","general":true,"note":"rests the Leader"`,
		`"remark":"A Leader's changed Life waits for the next game."`,
	} {
		if !strings.Contains(sent, want) {
			t.Errorf("the table lacks %s", want)
		}
	}
}
