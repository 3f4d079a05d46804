package cli

import (
	"slices"
	"testing"

	"github.com/jutsu/jutsu/scripting/playtest"
)

func TestAStoredSaveSaysWhoPlaysAndWhereItsPackIs(t *testing.T) {
	notes := readSaveNotes(playtest.Inspect("../../../../scripting/internal/compat/testdata/stored/noted.scenario").Notes)
	if notes.who != [2]string{human, "greedy"} || !notes.knowsPack || !slices.Equal(notes.stack, []string{"/cards"}) {
		t.Errorf("its notes read as %+v", notes)
	}
}
