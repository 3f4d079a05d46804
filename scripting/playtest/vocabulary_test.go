package playtest_test

import (
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const gambler = `
activated { name = "Roll", effect = function(ctx) ctx.you:gain_life(ctx:random(1000) + ctx.you:number(0, 3)) end }
activated { name = "Duel", effect = function(ctx) ctx.you:pick_secretly({ "Rock", "Paper" }) ctx.opponent:pick({ "Go" }) end }
activated { name = "Name", cost = { chakra = any_amount(1) }, effect = function(ctx) ctx.you:name_card() ctx.you:extra_turn() end }
activated { name = "Slay", target = character {}, effect = function(ctx) ctx.targets:ko() end }
trigger { zone = "hand", on = "ko", of = character {}, effect = function(ctx) ctx.you:gain_life(1) end }
`

func gamblersDesk(t *testing.T, text string) *desk {
	d := newDesk(t)
	d.write(medicLua, gambler)
	d.write("rules/drill.lua", `phase { name = "drill", after = "draw", opens = "moves", moves = { "set" } }`)
	return d.open(text)
}

func TestEveryFeatureIsSavedUndoneReloadedAndCaptured(t *testing.T) {
	d := gamblersDesk(t, "given A field: T-1 owned by B, N-004 token; given under T-1: N-002 owned by B, N-013; given A support: N-009 face up; given A chakra: 6 of 7")
	d.judge("A activate T-1: Name; cancel; A activate T-1: Name; A choose 2; A choose Kakashi; A end; expect phase: drill; expect waiting: A; A next; undo; redo")
	d.edit(medicTOML, medic(3))
	d.judge("given rolls: 7; A activate T-1: Roll; A choose 3; undo 2; redo; expect A life: 25; A activate T-1: Roll; A choose 0; expect under T-1: N-002 owned by B, N-013")
	d.replays()
	record, err := d.Record()
	d.must(err)
	restored, err := playtest.Restore(t.Context(), d.pack(), record, playtest.Config{})
	d.must(err)
	if d.picture(restored) != d.picture(d.Session) {
		t.Error("the record leads to another position")
	}
	file, err := d.Capture("all")
	d.must(err)
	d.wants(d.read(file), "first B\nturn 4", "T-1 owned by B, N-004 token", "given under A's T-1: N-002 owned by B, N-013", "N-009 face up", "chakra: 4 of 7", "given rolls: ", "A choose 0")
	d.passes(file)
}

func TestASecretPickAndFixedRollsStaySecret(t *testing.T) {
	d := gamblersDesk(t, "given A field: T-1")
	d.judge("given rolls: 987; undo; redo; A activate T-1: Duel; A choose Paper; undo; redo; undo; A choose Paper")
	for _, viewer := range []core.Player{core.B, core.Nobody} {
		d.wants(d.told(viewer), "given rolls: (hidden)", "no 987", "no Paper")
	}
	d.wants(d.told(core.A), "Paper", "no 987")
	d.judge("B choose Go")
	d.wants(d.told(core.B), "Paper")
}

func TestAHiddenTriggerLooksTheSameWhereverItsCardIs(t *testing.T) {
	var logs []string
	for _, hidden := range []string{"given B hand: T-1; given B deck: N-002", "given B hand: N-002; given B deck: T-1"} {
		d := gamblersDesk(t, "given A field: T-1, N-004; "+hidden)
		d.judge("A activate T-1: Slay; A choose N-004")
		d.judge("B choose none; undo; redo; undo 2")
		logs = append(logs, d.told(core.A))
	}
	if logs[0] != logs[1] {
		t.Errorf("A can tell the two apart:\n%s\n%s", logs[0], logs[1])
	}
}

func TestASaveKeepsTheOrderOfCardsThatStartInAZone(t *testing.T) {
	d := newDesk(t)
	d.write("rules/scrolls.lua", `zone { name = "scrolls", starts_with = card { color = "red" } }`)
	d.open("set deck.size = 6; set deck.match_leader_color = false; deck A: N-001, N-004, N-002, N-004, 3x N-010, 3x N-013; deck B: N-012, 3x N-010, 3x N-013")
	d.judge("B keep")
	var order []string
	d.Read(core.Judge, func(v core.View) {
		zones := v.Rulebook().Zones()
		for _, c := range v.Cards(core.A, zones[len(zones)-1].Zone) {
			order = append(order, c.Printed.ID)
		}
	})
	d.wants(strings.Join(order, ", "), "N-004, N-002, N-004")
	d.replays()
}
