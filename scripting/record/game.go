package record

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// ErrOtherPack matches the error of a record that was made with another pack: one with other cards,
// scripts, rules or overrides. The error names both.
var ErrOtherPack = gamefile.ErrOtherPack

// Game is a game with its record. It belongs to one goroutine at a time.
type Game struct {
	pack   *scripting.Pack
	game   *core.Game
	lines  []byte // each with its line break
	writer statement.Writer
}

// New starts a game, as Pack.NewGame does.
func New(pack *scripting.Pack, setup core.Setup) (*Game, error) {
	if pack == nil {
		return nil, errors.New("a new game needs a pack")
	}
	setup, err := gamefile.WithDecks(pack, setup)
	if err != nil {
		return nil, err
	}
	game, err := pack.NewGame(setup)
	if err != nil {
		return nil, err
	}
	return &Game{pack: pack, game: game, lines: gamefile.Record{Lines: gamefile.RecordStart(setup)}.Text()}, nil
}

// Restore plays a record again, with the pack that it was made with. It takes a playtest.Session's record
// too, unless that session reloaded its pack.
func Restore(ctx context.Context, pack *scripting.Pack, data []byte) (*Game, error) {
	r, err := gamefile.ReadRecord(pack, data)
	if err != nil {
		return nil, err
	} else if r.Files != "" {
		return nil, errors.New("this is the record of a session that reloaded its pack, which playtest.Restore opens")
	}
	g := &Game{pack: pack, lines: r.Text()}
	if g.game, err = replay(ctx, pack, g.lines); err != nil {
		return nil, err
	}
	for _, pick := range r.Picks {
		if err := statement.Pick(table{g}, pick); err != nil {
			return nil, &gamefile.Error{File: gamefile.RecordName, Err: err}
		}
	}
	return g, nil
}

func replay(ctx context.Context, pack *scripting.Pack, text []byte) (*core.Game, error) {
	script, err := gamefile.Parse(gamefile.RecordName, text)
	if err != nil {
		return nil, err
	}
	setup, err := script.Setup(pack, nil)
	if err != nil {
		return nil, err
	}
	game, err := script.NewGame(pack, setup)
	if err != nil {
		return nil, err
	}
	script.MarkWhole(false)
	for i, l := range script.Lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A clone leaves behind the working memory of the moves so far, and the last line gives it its events.
		if i == len(script.Lines)-1 {
			game = game.Clone()
		}
		if _, err := statement.Play(statement.Bare(game), core.Judge, &l.Statement); err != nil {
			return nil, script.At(l, err)
		}
	}
	return game, nil
}

// MarshalJSON gives the record.
func (g *Game) MarshalJSON() ([]byte, error) {
	if g.game == nil {
		return nil, errNeedsPack
	}
	lines := strings.Split(strings.TrimSuffix(string(g.lines), "\n"), "\n")
	return gamefile.Record{Lines: lines, Picks: g.writer.Picks()}.Marshal(g.pack)
}

var errNeedsPack = errors.New("a game needs its pack, so it comes from record.New or record.Restore")

// UnmarshalJSON always fails. Read a record into a json.RawMessage, and give that to [Restore].
func (*Game) UnmarshalJSON([]byte) error { return errNeedsPack }

// View is the game as a viewer may know it. It says who is waiting, the legal moves and the latest events.
func (g *Game) View(viewer core.Player) core.View { return g.game.View(viewer) }

// Apply makes one move or one pick, as core.Game.Apply does. A move that meets a script's fault is
// recorded too.
func (g *Game) Apply(m core.Move) error {
	v := g.game.View(core.Judge)
	if !slices.Contains(v.Moves(), m) {
		return g.game.Apply(m) // for its refusal
	}
	g.writer.Before(v, m)
	err := g.game.Apply(m)
	return g.note(g.writer.After(g.game), err)
}

// Play carries out a line, as notation.Play does: a move or `concede`, and for the Judge `skip` or a `given`.
func (g *Game) Play(who core.Player, line string) error {
	return statement.PlayLine(table{g}, who, line)
}

// note records a line that was played with this outcome.
func (g *Game) note(line string, outcome error) error {
	if _, faulted := errors.AsType[*core.Fault](outcome); faulted {
		g.lines = append(g.lines, "fails "+line+"\n"...)
	} else if outcome == nil && line != "" {
		g.lines = append(g.lines, line+"\n"...)
	}
	return outcome
}

// table is the game as a line meets it.
type table struct{ g *Game }

func (t table) Game() *core.Game       { return t.g.game }
func (t table) Move(m core.Move) error { return t.g.Apply(m) }
func (t table) Skip() error            { return t.g.note("skip", t.g.game.Skip()) }

func (t table) Concede(p core.Player) error {
	t.g.writer = statement.Writer{}
	return t.g.note(p.String()+" concede", t.g.game.Concede(p))
}

// Give records only an edit that is made, since one that meets a fault changes nothing.
func (t table) Give(st *statement.Statement) error {
	if err := statement.Give(t.g.game, st); err != nil {
		return err
	}
	return t.g.note(st.Text, nil)
}

func (t table) Reload(name string) error { return statement.Bare(t.g.game).Reload(name) }
