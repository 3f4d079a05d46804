package cli

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// saveNotes are what a saved game says of the command that played it:
//
//	#: A human
//	#: B greedy
//	#: pack "/home/me/cards"
//
// There is a `pack` for each layer, or `pack none`. The first release's saves have no notes.
type saveNotes struct {
	who       [2]string
	stack     packstack.Stack
	knowsPack bool
}

const noLayers = "none"

func (n saveNotes) lines() []string {
	lines := []string{"A " + n.who[0], "B " + n.who[1]}
	for _, layer := range n.stack {
		if full, err := filepath.Abs(layer); err == nil {
			layer = full
		}
		// Escapes keep a name's own bytes, which reading the save as text would compose.
		lines = append(lines, fmt.Sprintf("pack %+q", layer))
	}
	if len(n.stack) == 0 {
		lines = append(lines, "pack "+noLayers)
	}
	return lines
}

// readSaveNotes passes over notes that another program has left.
func readSaveNotes(lines []string) (n saveNotes) {
	for _, line := range lines {
		switch key, value, _ := strings.Cut(line, " "); key {
		case "A", "B":
			n.who[key[0]-'A'] = value
		case "pack":
			if layer, err := strconv.Unquote(value); err == nil {
				value = layer
			}
			if n.knowsPack = true; value != noLayers {
				n.stack = append(n.stack, value)
			}
		}
	}
	return n
}

// guess makes up for the notes that a save lacks, so that neither a bot nor the built-in pack takes it over.
func (s *sitting) guess(ctx context.Context, who *[2]string) {
	trial, err := playtest.Resume(ctx, s.file, nil, playtest.Config{Salvage: func(error) (string, error) { return "", nil }})
	if err != nil {
		return // resuming reports it
	}
	if who[core.B] != human && !s.flags.given("b") {
		// A bot never keeps a game waiting.
		trial.Read(core.Nobody, func(v core.View) {
			if v.Waiting() == core.B && who[core.A] == human {
				who[core.B] = human
			}
		})
		s.say("%s does not say who played, so B is %s. --b WHO says otherwise.", s.file, who[core.B])
		// The guess may be wrong, so the bot does not get the only copy.
		if who[core.B] != human && onePath(s.save) == onePath(s.file) {
			if kept, err := s.newSaveFile(); err == nil && s.keepCopy(s.file, kept) == nil {
				s.say("If the game moves on, %s keeps it as it was.", kept)
			}
		}
	}
	if len(s.stack) > 0 && s.stack.OnBuiltin() && !s.flags.given("pack") && editsBuiltin(trial.Pack(), s.stack) {
		s.say("The game goes on with the pack that is saved in it. --pack %s picks up %s.", shellPath(s.stack[0]), s.stack)
		s.stack = nil
	}
}

// editsBuiltin reports whether a pack has its own text for a file that a stack takes from the built-in pack.
func editsBuiltin(pack *scripting.Pack, stack packstack.Stack) (edits bool) {
	builtin, err := packstack.Stack{}.Load()
	if err != nil {
		return true
	}
	shipped, own := builtin.Files(), pack.Files()
	_ = fs.WalkDir(shipped, ".", func(name string, _ fs.DirEntry, _ error) error { // both are in memory
		was, _ := fs.ReadFile(shipped, name)
		is, _ := fs.ReadFile(own, name)
		edits = edits || !bytes.Equal(bytes.TrimSpace(was), bytes.TrimSpace(is)) && !stack.Has(name)
		return nil
	})
	return edits
}
