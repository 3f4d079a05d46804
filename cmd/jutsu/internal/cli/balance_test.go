package cli

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// tinyGame writes an expansion whose games are short, with the decks "even", "odd" and "weak". It gives
// the flags that play it.
func tinyGame(t *testing.T) string {
	t.Helper()
	t.Chdir(t.TempDir())
	for id, numbers := range map[string][3]int{"T-1": {1, 3, 3}, "T-2": {1, 4, 2}, "T-3": {2, 3, 3}, "T-BIG": {4, 9, 9}, "T-DUD": {0, 1, 1}} {
		simWrite(t, "tiny/sets/t/"+id+".toml", fmt.Sprintf(
			"id = %q\nname = 'Test'\ntype = 'character'\ncolor = 'red'\ndmg = %d\npow = %d\nhp = %d\n", id, numbers[0], numbers[1], numbers[2]))
	}
	simWrite(t, "tiny/sets/t/leader.toml", "id = 'T-L'\nname = 'Lead'\ntype = 'leader'\ncolor = 'red'\ndmg = 1\npow = 1\nlife = 8\n")
	for name, list := range map[string]string{"even": "12x T-1\n15x T-2\n3x T-3", "odd": "22x T-1\n4x T-BIG\n4x T-DUD", "weak": "30x T-1"} {
		simWrite(t, "tiny/decks/"+name+".deck", "1x T-L\n"+list+"\n")
	}
	return " --pack tiny --set deck.copies=30 "
}

func TestRankPutsABrokenCardFirstAndAUselessOneLow(t *testing.T) {
	line := "rank --games 150 --deck-a even --deck-b odd" + tinyGame(t)
	cards := simJSON(t, 0, line+"--html rank.html")["cards"].([]any)
	first := cards[0].(map[string]any)
	if len(cards) != 6 || first["id"] != "T-BIG" || first["player"] != "B" || first["low"].(float64) < 0.1 {
		t.Errorf("got %v", cards)
	}
	for _, card := range cards {
		if c := card.(map[string]any); c["id"] == "T-DUD" && (c["low"].(float64) > 0 || c["high"].(float64) < 0 || math.Abs(c["delta"].(float64)) > 0.02) {
			t.Errorf("the useless card: %v", c)
		}
	}
	simShows(t, simRead(t, "rank.html"), "T-BIG Test comes first", "6 comparisons")
}

func TestTuneLevelsAMatchUp(t *testing.T) {
	flags := " --deck-a weak --deck-b odd" + tinyGame(t)
	got := simJSON(t, 0, "tune --games 150 --only t-big,T-DUD"+flags)
	var sets string
	for _, change := range got["changes"].([]any) {
		if sets += " --set " + change.(string); !strings.HasPrefix(change.(string), "T-BIG.") && !strings.HasPrefix(change.(string), "T-DUD.") {
			t.Errorf("--only let it change %v", change)
		}
	}
	rate := func(run any) float64 { return run.(map[string]any)["win_rate_a"].(map[string]any)["value"].(float64) }
	before, after := rate(got["base"]), rate(simJSON(t, 0, "sim --games 1500 --seed 9"+flags+sets))
	if before > 0.35 || math.Abs(after-0.5) > 0.05 {
		t.Errorf("%s takes A from %v to %v, among %v", sets, before, after, got["answers"])
	}
	seed := got["base"].(map[string]any)["seed"].(float64)
	if again := rate(simJSON(t, 0, fmt.Sprintf("sim --games 450 --seed %.0f", seed)+flags+sets)); again != rate(got["answers"].([]any)[0]) {
		t.Errorf("sim gives %v for the answer %v", again, got["answers"])
	}
}

func TestTuneLeavesALevelMatchUpAlone(t *testing.T) {
	out, _ := simRun(t, 0, "tune --games 500 --deck-a weak --deck-b weak"+tinyGame(t))
	simShows(t, out, "nothing needs to change")
}

func TestSimPlaysEveryMatchUp(t *testing.T) {
	flags := " --games 60" + tinyGame(t)
	all := simJSON(t, 0, "sim --decks weak,even,tiny/decks/odd.deck --html all.html"+flags)["matchups"].([]any)
	one := simJSON(t, 0, "sim --deck-a even --deck-b odd"+flags)
	if last := all[len(all)-1].(map[string]any); len(all) != 3 || last["deck_a"] != "even" || last["decisions"] != one["decisions"] {
		t.Errorf("%d match-ups, the last %v", len(all), last)
	}
	simShows(t, simRead(t, "all.html"), `class="heat"`, "odd beats weak and even")
	if all := simJSON(t, 0, "sim --decks weak,even --b random"+flags)["matchups"].([]any); len(all) != 4 {
		t.Errorf("two bots played %d match-ups of two decks", len(all))
	}
}

func TestCompareSaysWhatTheBotsHardlyUsed(t *testing.T) {
	for flags, want := range map[string]string{
		"--set N-009.support.chakra=9 --with N-009.values.life=1": "N-009 Kakashi Hatake: support",
		"--with P-001.pow=1": "P-001 Rock Lee: in neither deck",
	} {
		out, _ := simRun(t, 0, "compare --games 10 "+flags)
		if simShows(t, out, want, "hardly used what changed"); strings.Contains(out, "Four times") || strings.Contains(out, "0.00 to 0.00") {
			t.Errorf("%s:\n%s", flags, out)
		}
	}
	out, _ := simRun(t, 0, "compare --games 10 --set N-009.support.chakra=9 --with N-009.pow=6")
	simShows(t, out, "Four times")
}
