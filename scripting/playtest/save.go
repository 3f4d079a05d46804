package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/notation"
)

const inlineLine = "pack inline"

// text is the game as a saved game, unless that is past the limits of one.
func (s *Session) text() ([]byte, error) {
	lines, reloads := s.history()
	return savedGame(s.first, s.setup, s.cfg.Notes, lines, reloads)
}

// history is the game's lines, and the files of the reloads among them.
func (s *Session) history() (lines []string, reloads []byte) {
	n := 0
	for _, st := range s.steps {
		if lines = append(lines, st.lines...); st.reload != nil {
			n++
			lines = append(lines, fmt.Sprintf("reload r%d", n))
			reloads = gamefile.AppendFiles(reloads, fmt.Sprintf("@r%d/", n), st.reload)
		}
	}
	return lines, reloads
}

func inlineStart(pack *edition, setup core.Setup) []string {
	return slices.Insert(gamefile.StartLines(pack.options, setup), 1, inlineLine)
}

func savedGame(pack *edition, setup core.Setup, notes, lines []string, reloads []byte) ([]byte, error) {
	head := slices.Concat(inlineStart(pack, setup), gamefile.NoteLines(notes), []string{""}, lines, []string{""})
	data := slices.Concat([]byte(strings.Join(head, "\n")+"\n"), pack.archive(), reloads)
	if err := gamefile.CheckLimits(head, len(data)); err != nil {
		return nil, err
	}
	return data, nil
}

// Transcript writes a game that was played elsewhere as a saved game, which needs no other file. A move
// that meets a script's fault is written with `fails`. If the start itself meets one, there are no moves.
func Transcript(pack *scripting.Pack, setup core.Setup, moves []core.Move) ([]byte, error) {
	if pack == nil {
		return nil, errors.New("a transcript needs the pack that the game was played with")
	}
	setup, err := gamefile.WithDecks(pack, setup)
	if err != nil {
		return nil, err
	}
	var lines []string
	game, err := pack.NewGame(setup)
	if _, faulted := errors.AsType[*core.Fault](err); faulted && len(moves) == 0 {
		err = nil
	} else if err == nil {
		lines, err = notation.Write(game, moves)
	}
	if err != nil {
		return nil, err
	}
	return savedGame(newEdition(pack), setup, nil, lines, nil)
}
