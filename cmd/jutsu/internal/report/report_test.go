package report

import (
	"flag"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/tune"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var setting = Setting{Rules: "demo", Overrides: []string{"setup.hand=4"}, DeckA: "red", DeckB: "blue", Asked: 1002, Seconds: 1.25}

func around(value, reach float64) sim.Estimate {
	return sim.Estimate{Value: value, Low: value - reach, High: value + reach}
}

func result(cardName string) *sim.Result {
	return &sim.Result{
		BotA: "greedy", BotB: "search", Seed: 7, Games: 1002, WinsA: 400, WinsB: 590, Draws: 10, Errors: 2, FirstPlayerWins: 500,
		MeanTurns: 3.1, Decisions: 41_000, Turns: []int{0, 0, 200, 600, 100, 100}, Endings: map[string]int{"life": 990, "turn_limit": 10},
		WinRateA: around(0.4, 0.03), WinRateB: around(0.59, 0.03), FirstPlayerWinRate: around(0.5, 0.03), FirstPlayerEdge: around(0.01, 0.06),
		Cards: []sim.CardStats{
			{ID: "T-1", Name: "Leader", Activated: 1},
			{ID: "T-2", Name: cardName, Drawn: 1500, Summoned: 700, GamesDrawn: 900, WinRateWhenDrawn: around(0.45, 0.04)},
			{Player: core.B, ID: "T-3", Name: "うちは", Drawn: 900, GamesDrawn: 800, WinRateWhenDrawn: around(0.58, 0.04)},
		},
		HardlyUsed: []sim.Disuse{
			{Owner: "T-3", Name: "うちは", Uses: 7},
			{Owner: "T-2", Name: cardName, Ability: &core.Ability{Owner: "T-2", Name: "Spark", File: "sets/t-2.lua", Line: 3}},
		},
	}
}

func step(value int, d sim.Estimate, changes ...string) Step {
	base, changed := result(""), result("")
	changed.WinRateA.Value += d.Value
	c := sim.Comparison{Base: base, Changed: changed, Pairs: 1000, WinRateA: d, FirstPlayerWinRate: around(0, 0.02)}
	if len(changes) > 0 {
		c.Gained, c.Lost, c.Turns = 100+int(1000*d.Value), 100, around(0, 0.1)
	}
	s := NewStep("T-2.pow=9", changes, nil, c)
	s.Value = value
	return s
}

func reports(cardName string) map[string]Report {
	faulty := setting
	faulty.Failures = Failures{{Explained: "sets/t-2.lua:4: " + cardName + " failed", Games: 2, Saved: []string{"fault.scenario"}}}
	raised := step(9, around(0.05, 0.03), "T-2 "+cardName+": pow 8 → 9")
	sweep := NewCompare(setting, "T-2.pow", []Step{step(7, around(-0.01, 0.02), "pow"), step(8, around(0, 0.004)), raised})
	sweep.SweepCard = "T-2 " + cardName
	worths := []Worth{{ID: "T-3", Name: "うちは", Player: core.B, Copies: 2}, {ID: "T-2", Name: cardName, Copies: 3}}
	without := []sim.Comparison{{Base: result(cardName), Pairs: 1000, GainedB: 90, LostB: 40}, {Pairs: 1000, Gained: 50, Lost: 250}}
	mirrored := result(cardName)
	mirrored.BotA, mirrored.BotB = "search", "search"
	slow := setting
	slow.SlowScript = &core.Ability{Owner: "T-2", Name: "continuous", File: "sets/t-2.lua", Line: 9}
	return map[string]Report{
		"sim":     Sim{result(cardName), faulty},
		"compare": NewCompare(setting, "", []Step{raised}),
		"sweep":   sweep,
		"rank":    NewRank(slow, worths, without),
		"matrix":  NewMatrix(setting, []string{"red", "blue", cardName}, []Matchup{{"red", "blue", mirrored}, {"red", cardName, mirrored}}),
		"tune": NewTune(setting, 7, &tune.Outcome{Base: result(cardName), Tried: 80, Games: 40_000, Cards: map[string]bool{"T-2": true}, Answers: []tune.Answer{
			{Changes: []string{"T-2.pow=9", "T-3.hp=1"}, Words: []string{"T-2 " + cardName + ": pow 8 → 9", "T-3 うちは: hp 2 → 1"}, Level: true, WinRateA: around(0.495, 0.02)},
			{Changes: []string{"T-2.dmg=3"}, Words: []string{"T-2 " + cardName + ": dmg 2 → 3"}, WinRateA: around(0.54, 0.02)},
		}}),
	}
}

func TestAnAxisOfRatesStaysWithinThem(t *testing.T) {
	for _, mark := range []float64{0, 0.03, 0.5, 0.9, 1} {
		rates := &table{Head: []string{""}, Words: 1, Mark: mark, Rates: true}
		rates.add(&sim.Estimate{Value: 0.5, Low: 0.02, High: 1}, "wide")
		var b strings.Builder
		rates.write(&b)
		if a := rates.axis(); a.low < 0 || a.high > 1 || a.low > 0.02 || !strings.Contains(b.String(), "100%") {
			t.Errorf("around %v the axis is %v:\n%s", mark, a, &b)
		}
	}
}

func render(t *testing.T, write func(io.Writer, Report) error, r Report) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, r); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestText(t *testing.T) {
	for name, r := range reports("Scout") {
		got, file := render(t, Text, r), "testdata/"+name+".golden"
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(file)
		if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestPagesStandAloneAndPackTextIsOnlyText(t *testing.T) {
	outside := regexp.MustCompile(`<script|<link|<img|href=|src=|url\(|http|NaN|Inf|ZgotmplZ`)
	for name, r := range reports("<script>\x1b[2J") {
		page := render(t, HTML, r)
		if found := outside.FindString(page); found != "" || !strings.Contains(page, "clearly above") || !strings.Contains(page, "search bot") {
			t.Errorf("%s: %q in\n%s", name, found, page)
		}
		if strings.Contains(render(t, Text, r), "\x1b") {
			t.Errorf("%s: a control character reaches the terminal", name)
		}
	}
}

func TestLongGamesShareColumns(t *testing.T) {
	r := result("")
	r.Turns = make([]int, 201)
	r.Turns[3], r.Turns[200] = 999, 1
	points, sum := Sim{Result: r}.length().Chart.Points, 0.0
	for _, p := range points {
		sum += p.Value
	}
	if len(points) > maxColumns || sum != 1 || points[0].Label != "3-11" {
		t.Errorf("got %v", points)
	}
}
