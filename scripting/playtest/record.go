package playtest

import (
	"context"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Record is the game in the JSON of package record, for [Restore] with the same pack as [Session.Pack].
// It holds every secret. After a reload it also holds the packs that the game has been played by.
func (s *Session) Record() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines, reloads := s.history()
	r := gamefile.Record{Lines: append(gamefile.RecordStart(s.setup), lines...), Picks: s.writers[0].Picks()}
	if len(reloads) > 0 {
		r.Lines, r.Files = append(inlineStart(s.first, s.setup), lines...), string(slices.Concat(s.first.archive(), reloads))
	}
	return r.Marshal(s.pack.Pack)
}

// Restore goes on from a record, with its log and its undo history, and shares the pack. The error for
// another pack matches record.ErrOtherPack. The decks, Seed and First of cfg are not used.
func Restore(ctx context.Context, pack *scripting.Pack, data []byte, cfg Config) (*Session, error) {
	r, err := gamefile.ReadRecord(pack, data)
	if err != nil {
		return nil, err
	}
	cfg.Salvage = nil
	s, err := open(ctx, gamefile.RecordName, r.Text(), pack, cfg, nil)
	if err != nil {
		return nil, err
	}
	s.markPast()
	if r.Files != "" {
		s.pack = newEdition(pack) // the last reload has made its like
	}
	for _, pick := range r.Picks {
		s.current = nil
		if err := statement.Pick(table{s, core.Judge, false}, pick); err != nil {
			return nil, s.script.At(gamefile.Line{}, err)
		}
	}
	s.settle()
	return s, nil
}
