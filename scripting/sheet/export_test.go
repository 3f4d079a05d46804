package sheet_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

func TestExportHasEveryKeyAndEveryCard(t *testing.T) {
	pack, _ := small.load(t)
	data, marked := strings.CutPrefix(string(sheet.Export(pack).CSV()), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(data)).ReadAll()
	if err != nil || !marked || len(rows) != 3 || rows[0][0] != "id" {
		t.Fatalf("%v: %q", err, data)
	}
	got := map[string]string{}
	for i, key := range rows[0] {
		got[key] = rows[1][i] + "|" + rows[2][i]
	}
	for key, want := range map[string]string{
		"id": "N-009|'007", "cost": "|1", "traits": "Lightning, Team 7|", "text": "Lose {life} Life.|", "support.chakra": "1|", "values.life": "2|", "image": "|",
	} {
		if got[key] != want {
			t.Errorf("%s is %q, want %q", key, got[key], want)
		}
	}
	if some := sheet.Export(pack, "n-009"); len(some.Rows) != 2 {
		t.Errorf("one card gives %v", some)
	}
}

func TestTheShippedPackComesBackUnchanged(t *testing.T) {
	pack, err := scripting.Load(cards.FS)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := sheet.ReadCSV("", sheet.Export(pack).CSV())
	if plan, err := sheet.Import(pack, s, sheet.Options{}); err != nil || len(plan.Files)+len(plan.Warnings) > 0 {
		t.Errorf("%+v, %v", plan, err)
	}
}

// Each value must come back to its own card without a change, and reach another pack as it is.
func TestAwkwardValuesSurviveTheTrip(t *testing.T) {
	text := "id = \"T\"\nname = \"=A1\"\ntype = \"chakra\"\ntraits = [\"Yin/Yang\", \"a, b\"]\n"
	texts := []string{`"=1+1"`, `"+3 POW"`, `"007"`, `"-x"`, `"@a"`, `"'=1"`, `"'Tis"`, `"3/4"`, `"MAR-1"`, `"1e5"`, `"a\nb"`, `"\"q\";\tx"`, `"[WIP]"`, "-3", "true", `["a", 1]`}
	for table, values := range map[string][]string{"meta": texts, "values": append(texts, `"7"`, `"true"`, `" x"`, `""`, `"1.5"`, `"[1]"`, "[]")} {
		text += "[" + table + "]\n"
		for i, value := range values {
			text += fmt.Sprintf("k%d = %s\n", i, value)
		}
	}
	full := small.with(files{"sets/demo/t.toml": text})
	pack, _ := full.load(t)
	data := string(sheet.Export(pack).CSV())
	rows, _ := csv.NewReader(strings.NewReader(data)).ReadAll()
	for _, cell := range rows[3] {
		if cell != "-3" && strings.IndexAny(cell, "=+-@0123456789M") == 0 {
			t.Errorf("a spreadsheet would misread %q", cell)
		}
	}
	if got := full.written(t, data); len(got) > 0 {
		t.Errorf("%q", got)
	}
	other, _ := small.with(small.written(t, data)).load(t)
	if found := other.Diff(pack); len(found) > 0 {
		t.Errorf("%+v", found)
	}
}

func TestWhatNoSheetCanHoldIsNoChange(t *testing.T) {
	odd := small.with(files{kakashiFile: kakashi + `[meta]
a = "\u0000\u001b x\r\ny e\u0301 "
b = ""
c = 2026-07-30
d = 1.50
e = 9007199254740993
A = "#N/A"
`})
	pack, _ := odd.load(t)
	if got := odd.written(t, string(sheet.Export(pack).CSV())); len(got) > 0 {
		t.Errorf("%q", got)
	}
}

func TestWhatASpreadsheetDoesUnaskedIsNoChange(t *testing.T) {
	pack, _ := small.with(files{kakashiFile: kakashi + "[meta]\na = \"=1+1\"\nb = \"true\"\nc = \"'=1\"\n"}).load(t)
	// These are the cells of a CSV file that was saved as a workbook, and one of a workbook's own.
	s := sheet.Sheet{Rows: [][]sheet.Cell{
		{{Text: "id"}, {Text: "meta.a"}, {Text: "meta.b"}, {Text: "meta.c"}, {Text: "pow"}},
		{{Text: "N-009"}, {Text: "'=1+1"}, {Text: "TRUE"}, {Text: "'=1"}, {Text: "7.000", Number: "7"}},
	}}
	if plan, err := sheet.Import(pack, s, sheet.Options{}); err != nil || len(plan.Files) > 0 {
		t.Errorf("%+v, %v", plan, err)
	}
}

func TestFacesNamesAndNeedsSurviveTheTrip(t *testing.T) {
	const fighter = "type = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 1\nhp = 1\nneeds = [\"cost\"]\ncost = 2\n"
	pack, _ := small.with(files{
		"sets/demo/front.toml": "id = \"F-1\"\nname = \"Tobi\"\nalso_named = [\"Madara, the Ghost\", \"Obito\"]\nback = \"F-2\"\n" + fighter,
		"sets/demo/back.toml":  "id = \"F-2\"\nname = \"Obito\"\n" + fighter,
	}).load(t)
	imported := small.with(small.written(t, string(sheet.Export(pack).CSV())))
	if other, _ := imported.load(t); len(other.Diff(pack)) > 0 {
		t.Errorf("the other pack differs: %+v", other.Diff(pack))
	}

	edited, _ := imported.with(imported.written(t, "id,also_named,back\nF-1,Madara,\n")).load(t)
	const want = "[{also_named [Madara, the Ghost Obito] [Madara]} {back F-2 <nil>}]"
	if found := edited.Diff(pack); len(found) != 1 || fmt.Sprint(found[0].Keys) != want {
		t.Errorf("the edit comes to %+v, want %s", found, want)
	}
}
