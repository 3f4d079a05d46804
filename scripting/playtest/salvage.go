package playtest

import (
	"context"
	"errors"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
)

// replay opens a file. With Config.Salvage, a saved game stops before its first line that does not replay.
func replay(ctx context.Context, file string, data []byte, o gamefile.Outline, pack *scripting.Pack, cfg Config) (*Session, error) {
	if !o.Inline || o.Checks {
		cfg.Salvage = nil
	}
	var first *gamefile.Error
	// A line that cannot be read is met before any is played, so an earlier one may fail after it.
	for {
		s, err := open(ctx, file, data, pack, cfg, nil)
		if err == nil && first != nil {
			s.cfg.Save, err = cfg.Salvage(first)
		}
		if err == nil {
			return s, nil
		}
		failure, placed := errors.AsType[*gamefile.Error](err)
		if !placed || cfg.Salvage == nil || errors.Is(err, gamefile.ErrNewer) || first != nil && failure.Line >= first.Line {
			return nil, err
		}
		before, ok := o.Before(failure.Line)
		if !ok {
			return nil, err
		}
		first, data = failure, before
		first.Note = "" // the legal moves can name hidden cards, and the game goes on
	}
}
