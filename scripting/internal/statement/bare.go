package statement

import "github.com/jutsu/jutsu/core"

// Bare is the table of a game with no host.
func Bare(game *core.Game) Table { return bare{game} }

type bare struct{ game *core.Game }

func (t bare) Game() *core.Game            { return t.game }
func (t bare) Move(m core.Move) error      { return t.game.Apply(m) }
func (t bare) Concede(p core.Player) error { return t.game.Concede(p) }
func (t bare) Skip() error                 { return t.game.Skip() }
func (t bare) Give(st *Statement) error    { return Give(t.game, st) }
func (t bare) Reload(string) error         { return Unclear("`reload` needs the files of a scenario") }
