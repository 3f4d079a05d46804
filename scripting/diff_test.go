package scripting

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDiff(t *testing.T) {
	const event = "sets/demo/e.toml" // the standard profile leaves it out
	old := small.with(files{
		"rules/events.toml": "extends = \"standard\"\nscripts = [\"cost\"]\n",
		event:               "id = \"E\"\nname = \"Rain\"\ntype = \"event\"\ncolor = \"red\"\ncost = 1\n",
		"decks/rain.deck":   "1x N-001\n3x N-002\n3x E\n",
	})
	now := old.edit(kakashiFile, "pow = 7", "pow = 6").edit(kakashiFile, "life = 2", "life = 2\n[meta]\nrarity = \"R\"").
		edit(event, "cost = 1", "cost = 2").edit("rules/standard.toml", "size = 6", "size = 6\ncopies = 4").
		edit("rules/events.toml", "scripts", "house.rain = true\nscripts").edit("rules/optional/cost.lua", "default = 1", "default = 2").
		edit("decks/rain.deck", "3x N-002\n3x E", "2x N-002\n4x E").without("sets/demo/n-019.toml").
		with(files{otherFile: plainCard("T", "red"), "lib/new.lua": "return {}"})
	want := []Difference{
		{"card", "E", "Rain", "changed", []KeyChange{{"cost", int64(1), int64(2)}}},
		{"card", "N-009", "Kakashi Hatake", "changed", []KeyChange{{"meta.rarity", nil, "R"}, {"pow", int64(7), int64(6)}}},
		{"card", "N-019", "Jūgo", "removed", nil},
		{"card", "T", "Jūgo", "added", nil},
		{"profile", "standard", "", "changed", []KeyChange{{"deck.copies", int64(3), int64(4)}}},
		{"profile", "events", "", "changed", []KeyChange{{"house.rain", nil, true}}},
		{"rule script", "rules/optional/cost.lua", "", "changed", nil},
		{"helper", "lib/new.lua", "", "added", nil},
		{"deck", "rain", "", "changed", []KeyChange{{"E", int64(3), int64(4)}, {"N-002", int64(3), int64(2)}}},
	}
	if diff := cmp.Diff(want, now.load(t).Diff(old.load(t))); diff != "" {
		t.Error(diff)
	}
}

func TestAnotherWayToWriteAPackIsNoDifference(t *testing.T) {
	now := small.edit(kakashiFile, `color = "red"`, "color = [\"red\"] # one\ntoken = false").edit(kakashiFile, `"character"`, `"Character"`).
		edit("decks/red.deck", "3x N-002\n3x N-009", "# mine\nN-009 x3, 3 N-002").edit("rules/standard.toml", "size = 6", "size = 6\ncopies = 3").
		without("sets/demo/n-002.toml").with(files{otherFile: small["sets/demo/n-002.toml"]})
	if found := now.load(t).Diff(small.load(t)); len(found) > 0 {
		t.Errorf("%+v", found)
	}
}
