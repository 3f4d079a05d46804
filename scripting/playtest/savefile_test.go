package playtest_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

func TestASessionNeverSavesOverAnothersMoves(t *testing.T) {
	d := newDesk(t).open("A end")
	idle := d.Session
	d.resume(d.save)
	d.judge("B end; A end")
	played := d.read(d.save)
	d.write(medicTOML, medic(4))
	d.must(idle.Reload(d.pack()))
	if idle.Save(d.save) == nil || d.read(d.save) != played {
		t.Error("the idle session cuts the game short")
	}
	d.wants(idle.Status(core.Judge).SaveFailed.String(), "holds another game")
}

func TestAResumedFileWaitsForADecision(t *testing.T) {
	d := newDesk(t).open("given A field: T-1; A battle; A attack leader with T-1")
	before := strings.ReplaceAll(d.read(d.save), "\n", "\r\n")
	d.must(os.WriteFile(d.save, []byte(before), 0o666))
	d.write(medicTOML, medic(4))
	d.resume(d.save)
	if moved, err := d.Auto(core.B, nil); !moved || err != nil || d.read(d.save) != before {
		t.Errorf("a forced pass is not made (%v), or the file is rewritten", err)
	}
	d.judge("A pass")
	d.wants(d.read(d.save), "reload r1\nB pass\nA pass\n")
}

func TestNotesAreKeptAndAreNoComments(t *testing.T) {
	d := newDesk(t)
	d.deal(playtest.Config{Save: d.save, Notes: []string{"table 4", "two\nlines"}})
	if info := playtest.Inspect(d.save); !info.Saved || !slices.Equal(info.Notes, []string{"table 4", "two lines"}) {
		t.Errorf("%+v", info)
	}
	d.replays()
	d.must(os.WriteFile(d.save, []byte("# my best game\n"+d.read(d.save)), 0o666))
	if info := playtest.Inspect(d.save); info.Saved || !info.Inline || d.Save(d.save) == nil {
		t.Errorf("a save with a comment may be replaced: %+v", info)
	}
}

func TestNothingIsSavedThatWouldBeRefused(t *testing.T) {
	const lineLimit = 250_000
	d := newDesk(t)
	d.deal(playtest.Config{Save: d.save})
	head, _, _ := strings.Cut(d.read(d.save), "-- ")
	d.deal(playtest.Config{Save: d.save, Notes: make([]string, lineLimit-1-strings.Count(head, "\n"))})
	d.judge("B keep")
	d.replays()
	good := d.read(d.save)
	d.judge("A end")
	if failed := d.Status(core.Judge).SaveFailed; failed == nil || d.read(d.save) != good {
		t.Fatal("a game past the limit is saved")
	}
	d.wants(d.Status(core.Judge).SaveFailed.String(), "limit of 250000 lines")

	if _, err := playtest.Transcript(d.pack(scripting.Set("T-1.pow="+strings.Repeat(" ", 70_000)+"3")), core.Setup{}, nil); err == nil {
		t.Error("a line past the limit is written")
	}
}
