package compat_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/record"
)

const (
	gameRecord    = "testdata/stored/record.json"
	sessionRecord = "testdata/stored/session.json"
	notedSave     = "testdata/stored/noted.scenario"
)

func TestStoredRecordsAndNotesNeverChange(t *testing.T) {
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(read(gameRecord)+read(sessionRecord)+read(notedSave)))); got != "1f32764758683226" {
		t.Errorf("the files have changed (%s); they stand for what users have stored, so put them back and mend the code", got)
	}
}

func TestAStoredRecordIsRestoredInsideItsAnswer(t *testing.T) {
	pack := must(scripting.LoadDir(format1+"/pack", scripting.Set("N-001.life=10")))
	v := must(record.Restore(t.Context(), pack, []byte(read(gameRecord)))).View(core.Judge)
	q, _ := v.Question()
	if got := fmt.Sprint(v.Turn(), v.Life(core.A), v.Life(core.B), len(q.Picked), q.Player); got != "6 8 10 1 B" {
		t.Errorf("its turn, Life, picks and player are %s", got)
	}
}

func TestAStoredSessionAndASaveWithNotesGoOn(t *testing.T) {
	if info := playtest.Inspect(notedSave); !info.Saved || !slices.Equal(info.Notes, []string{"A human", "B greedy", `pack "/cards"`}) {
		t.Errorf("the save reads as %+v", info)
	}
	saved := must(playtest.Resume(t.Context(), notedSave, nil, playtest.Config{}))
	restored := must(playtest.Restore(t.Context(), saved.Pack(), []byte(read(sessionRecord)), playtest.Config{}))
	for _, line := range []string{"expect turn: 7", "expect B life: 4", "expect A's N-007: pow 9", "A battle"} {
		must(saved.Do(core.Judge, line))
		must(restored.Do(core.Judge, line))
	}
}
