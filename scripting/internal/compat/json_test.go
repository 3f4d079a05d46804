package compat_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// The first release wrote the file, and it is never regenerated. A line has a new game's seed or a move,
// and then the events and perhaps the view that one viewer was sent.
func TestTheFirstReleasesJSONIsStillThere(t *testing.T) {
	pack := must(scripting.LoadDir(format1 + "/pack"))
	var game *core.Game
	sent := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(read("testdata/stored/sent.jsonl.gz"))))))
	for n, line := range slices.Collect(bytes.Lines(sent)) {
		var step struct {
			Seed         uint64
			Move         *core.Move
			Viewer       core.Player
			Events, View any
		}
		if err := json.Unmarshal(line, &step); err != nil {
			t.Fatal(err)
		}
		if step.Move == nil {
			game = must(pack.NewGame(core.Setup{Seed: step.Seed}))
		} else if err := game.Apply(*step.Move); err != nil {
			t.Fatalf("line %d: %v", n+1, err)
		}
		view := game.View(step.Viewer)
		// A program passes over the kinds of event that it does not know, which follow GameEnded.
		events := slices.DeleteFunc(slices.Collect(view.Events()), func(e core.Event) bool { return e.Kind > core.GameEnded })
		lost := lacks("events", step.Events, decoded(events))
		if step.View != nil {
			lost = append(lost, lacks("view", step.View, decoded(view))...)
		}
		if len(lost) > 0 {
			t.Fatalf("line %d:\n%s", n+1, strings.Join(lost, "\n"))
		}
	}
	if !game.Over() {
		t.Error("the game has not ended")
	}
}

func decoded(value any) (plain any) {
	must(0, json.Unmarshal(must(json.Marshal(value)), &plain))
	return plain
}

// lacks lists where JSON differs from older JSON, but for keys that it has gained.
func lacks(path string, old, now any) (lost []string) {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, value := range old {
			lost = append(lost, lacks(path+"."+key, value, object[key])...)
		}
	case nil:
		if list, _ := now.([]any); len(list) > 0 {
			return []string{fmt.Sprintf("%s was empty, and is %v", path, now)}
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(old) {
			return []string{fmt.Sprintf("%s had %d items, and has %d", path, len(old), len(list))}
		}
		for i := range old {
			lost = append(lost, lacks(fmt.Sprintf("%s[%d]", path, i), old[i], list[i])...)
		}
	default:
		if old != now {
			return []string{fmt.Sprintf("%s was %v, and is %v", path, old, now)}
		}
	}
	return lost
}
