package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/notation"
)

const inlineLine = "pack inline"

// Save writes the game with its pack and reloads, as a scenario that [Resume] opens. It replaces a
// saved game, but no other file.
func (s *Session) Save(file string) error { return s.change(func() error { return s.save(file) }) }

func (s *Session) save(file string) error {
	if holdsOtherWork(file) {
		return fmt.Errorf("%s is not a saved game, so it is left as it is; save under another name", file)
	}
	data := s.text()
	if len(data) > gamefile.MaxSize {
		return fmt.Errorf("the game and its reloads are larger than the limit of %d MiB", gamefile.MaxSize>>20)
	}
	return gamefile.WriteFile(file, data)
}

func holdsOtherWork(file string) bool {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	f, err := os.Open(file)
	if err != nil {
		return true
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, statement.MaxLine))
	return !bytes.Contains(bytes.ReplaceAll(head, []byte{0}, nil), []byte(inlineLine)) // without its zeros, UTF-16 reads the same
}

func (s *Session) autosave() {
	if s.cfg.Save == "" || s.saved == s.version {
		return
	}
	s.saved = s.version
	err, failing := s.save(s.cfg.Save), s.status[core.Judge].SaveFailed
	if err == nil && failing != nil {
		s.tell(Entry{Kind: Notice, Text: "the game is being saved again"})
		s.setStatus(func(st *Status) { st.SaveFailed = nil })
	}
	if err == nil || failing != nil && slices.Equal(failing.Details, printable([]string{err.Error()})) {
		return
	}
	for viewer := range core.Judge + 1 {
		e := Entry{Kind: SaveFailed, Text: "the game could not be saved; the last good file stays, and each move tries again"}
		if s.privileged(viewer) {
			e.Details = []string{err.Error()}
		}
		s.status[viewer].SaveFailed = new(s.record(viewer, e))
	}
}

func (s *Session) text() []byte {
	var lines []string
	var reloads []byte
	n := 0
	for _, st := range s.steps {
		if lines = append(lines, st.lines...); st.reload != nil {
			n++
			lines = append(lines, fmt.Sprintf("reload r%d", n))
			reloads = gamefile.AppendFiles(reloads, fmt.Sprintf("@r%d/", n), st.reload)
		}
	}
	return append(savedGame(s.first, s.setup, lines), reloads...)
}

func savedGame(pack *edition, setup core.Setup, lines []string) []byte {
	start := slices.Insert(gamefile.StartLines(gamefile.OptionsOf(pack.Pack), setup), 1, inlineLine)
	text := strings.Join(slices.Concat(start, []string{""}, lines, []string{"", ""}), "\n")
	return append([]byte(text), pack.archive()...)
}

// Transcript writes a game that was played elsewhere as a saved game, which needs no other file. A move
// that meets a script's fault is written with `fails`. If the start itself meets one, there are no moves.
func Transcript(pack *scripting.Pack, setup core.Setup, moves []core.Move) ([]byte, error) {
	if pack == nil {
		return nil, errors.New("a transcript needs the pack that the game was played with")
	}
	setup, err := withDecks(pack, setup)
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
	return savedGame(newEdition(pack), setup, lines), nil
}
