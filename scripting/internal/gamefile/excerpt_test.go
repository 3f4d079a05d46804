package gamefile

import (
	"fmt"
	"testing"
)

func TestAnExcerptKeepsEveryFaceThatAGameCanMeet(t *testing.T) {
	files := []File{
		{Path: "sets/s/front.toml", Text: "id = 'F-1'\nback = 'F-2'\n"},
		{Path: "sets/s/back.toml", Text: "id = 'F-2'\n"},
		{Path: "sets/s/back.lua", Text: `activated { effect = function(ctx) ctx.self:transform("F-3") end }`},
		{Path: "sets/s/third.toml", Text: "id = 'F-3'\n"},
		{Path: "sets/s/seer.toml", Text: "id = 'F-4'\n"},
		{Path: "sets/s/seer.lua", Text: `activated { effect = function(ctx) ctx.you:name_card() end }`},
	}
	for i := range leastLeftOut {
		files = append(files, File{Path: fmt.Sprintf("sets/s/%d.toml", i), Text: fmt.Sprintf("id = 'X-%d'\n", i)})
	}
	for id, want := range map[string]int{"F-1": 4, "F-2": 4, "F-3": 1, "F-4": len(files)} {
		if kept := NewExcerpt([]string{"given A field: " + id}, files, nil).Of(files); len(kept) != want {
			t.Errorf("a game with %s keeps %d files, want %d", id, len(kept), want)
		}
	}
}
