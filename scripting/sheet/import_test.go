package sheet_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/jutsu/jutsu/scripting/sheet"
)

func changed(old, text string) files {
	return files{kakashiFile: strings.Replace(kakashi, old, text, 1)}
}

func TestAnImportChangesOnlyWhatDiffers(t *testing.T) {
	for csv, want := range map[string]files{
		"id,pow,hp\nN-009,6,4":                     changed("pow = 7", "pow = 6"),
		"id,name\nN-009,Hatake":                    changed("Kakashi'", "Hatake'"),
		"id,values.life\nN-009,+3":                 changed("life = 2", "life = 3"),
		"id,traits\nN-009,":                        changed("traits = [\"Lightning\", \"Team 7\"]\n", ""),
		"id,traits\nN-009,Anbu":                    changed(`"Lightning", "Team 7"`, `"Anbu"`),
		"id,color\nN-009,RED / Blue":               changed(`"red"`, `["red", "blue"]`),
		"id,Support Name\nN-009,Chidori":           changed("chakra = 1\n", "chakra = 1\nname = \"Chidori\"\n"),
		"id,invented\nN-009,Yes":                   changed("Life.\"\n", "Life.\"\ninvented = true\n"),
		"id,meta.n,Rarity\nN-009,7.0,007":          {kakashiFile: kakashi + "\n[meta]\nn = 7\nrarity = \"007\"\n"},
		"id,cost\n'007,2":                          {rainFile: strings.Replace(rain, "cost = 1", "cost = 2", 1)},
		"id,type,token\nn-009,Character,FALSE":     {},
		"id,traits\nN-009,Lightning;  Team\u00a07": {},
		"id,pow,life\nN-009,7":                     {},
		"id,pow\n":                                 {},
	} {
		if diff := cmp.Diff(want, small.written(t, csv)); diff != "" {
			t.Errorf("%q: %s", csv, diff)
		}
	}
}

func TestANewIDMakesACard(t *testing.T) {
	got := small.written(t, "hp,pow,dmg,color,type,name,id,support.chakra\n3,2,1,Red,EX Character,Jūgo,N-019,\n3,2,1,green,character,../a,X/1,2")
	if script := got["sets/custom/x-1-a.lua"]; !strings.Contains(script, "support {") {
		t.Errorf("the new support's script is %q", script)
	}
	want := "id = \"N-019\"\nname = \"Jūgo\"\ntype = \"ex\"\ncolor = \"red\"\ndmg = 1\npow = 2\nhp = 3\n"
	if len(got) != 3 || got["sets/demo/n-019-jugo.toml"] != want {
		t.Errorf("%q", got)
	}
}

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	const clean = "id,name,pow\nN-009,\"Kakáshi, Anbu\",6\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tname\tpow\r\nN-009\tKakáshi, Anbu\t6\r\n")
	want := files{kakashiFile: strings.NewReplacer("Kakashi", "Kakáshi, Anbu", "pow = 7", "pow = 6").Replace(kakashi)}
	for _, csv := range []string{
		clean, wide, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "á", "\xe1"), strings.ReplaceAll(clean, "á", "a\u0301"),
		"id;name;pow\nN-009;Kakáshi, Anbu;6,0\n", "sep=|\nid|name|pow\nN-009|Kakáshi, Anbu|6.0", "id\tlife\tname\tpow\nN-009\t\tKakáshi, Anbu\t6e0",
		"\"Demo\" set; v2, final\nid,4711\n\n,,\n" + clean + "\n , ,\n", "POW , Name,ID,\n ６ , \"Kakáshi, Anbu\",n-009,\n", clean + "id,name,pow\n",
	} {
		if diff := cmp.Diff(want, small.written(t, csv)); diff != "" {
			t.Errorf("%q: %s", csv, diff)
		}
	}
	if got := small.written(t, "id,name\nN-009,The \"Copy\" Ninja"); !strings.Contains(got[kakashiFile], `'The "Copy" Ninja'`) {
		t.Errorf("%q", got)
	}
}

func TestABadCellIsReportedWithItsRowAndColumn(t *testing.T) {
	for csv, want := range map[string]string{
		"T\n\nid,text,pow\n007,\"a\nb\",\n\nN-009,x,abc": `set.csv:6: row 6, column C (pow): "abc" is not a whole number`,
		"id,pow\nN-009,6.5":              `column B (pow): "6.5" is not a whole number`,
		"id,pow\nN-009,1.000":            `column B (pow): "1.000" is ambiguous`,
		"id,pow\nN-009,1e99":             `column B (pow): "1e99" is too large`,
		"id,hp,pow\nN-009,5,-1":          "row 2, column C (pow): pow must be from 0",
		"id,pow,hp\nN-009,6,":            "row 2, column C (hp): this card has no hp",
		"id,pow,text\nN-009,6,{lief}":    "row 2, column C (text): the placeholder {lief} has no value",
		"id,text\nN-009,#NAME?":          "is a spreadsheet's error",
		"id,values.life\nN-009,two":      `column B (values.life): "two" is not a whole number`,
		"id,text,values.life\nN-009,x,":  "column C (values.life): sets/demo/kakashi.lua:1:",
		"id,text\nN-009,\x1b[32mx":       "cannot be printed",
		"id,token\nN-009,maybe":          "neither true nor false",
		"id,cost\n007,":                  "row 2, column B (cost): this card has no cost",
		"id,cost\n7,2":                   "7 is ambiguous: it may be a new card, or 007",
		"id,pow\nN-009,6\nn-009,5":       "row 3, column A (id): n-009 is in row 2 too",
		"id,pow,POW\nN-009,6,6":          "row 1, column C (POW): column B (pow) is pow too",
		"id,pow\n,6":                     "row 2, column A (id): this row has no id",
		"id,pow\nN-090,6":                "if N-090 is not meant as a new card",
		"id,pow\nRed cards,":             `the pack has no card "Red cards"`,
		"id,text\nN-009,one, two":        `row 2, column C: "two" is in a column without a name`,
		"id,pow,hp\nN-009,6":             "column C (hp): the row ends before this column",
		"id,text\nN-009,\"open\n007,b\n": "row 2, column B: this cell opens a quote",
		"name,pow\nKakashi,6":            `no column "id"`,
		"id,namme,type\nX,Y,chakra":      `did you mean "name"?`,
	} {
		if plan, err := small.plan(t, csv); plan != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", csv, err, want)
		}
	}
}

func TestAnUnknownColumnGoesToMeta(t *testing.T) {
	for column, want := range map[string]string{"Artist": "", "pwo": "pow", "Power": "pow", "chakra": "support.chakra", "colour": "color"} {
		plan, err := small.plan(t, "id,"+column+"\nN-009,5")
		if err != nil || len(plan.Warnings) != 1 {
			t.Fatalf("%s: %+v, %v", column, plan, err)
		}
		if want != "" {
			want = `did you mean "` + want + `"?`
		}
		if d := plan.Warnings[0]; d.Hint != want || !strings.Contains(d.Message, "goes to [meta]") || plan.Changes[0].Keys[0].Key != "meta."+strings.ToLower(column) {
			t.Errorf("%s: %v, %+v", column, d, plan.Changes)
		}
	}
	plain := small.with(files{kakashiFile: kakashi + "power = 1\n"})
	delete(plain, rainFile)
	delete(plain, "rules/events.toml")
	delete(plain, "rules/optional/cost.lua")
	for column, want := range map[string]string{"Power": `"pow"`, "Cost": `"support.chakra"`, "Keywords": "script"} {
		if plan, err := plain.plan(t, "id,"+column+"\nN-009,5"); err != nil || !strings.Contains(plan.Warnings[0].Hint, want) {
			t.Errorf("%s: %+v, %v", column, plan, err)
		}
	}
	own := small.with(files{"rules/meta.lua": `field { name = "meta" }`})
	if diff := cmp.Diff(changed("Life.\"\n", "Life.\"\nmeta = 3\n"), own.written(t, "id,meta\nN-009,3")); diff != "" {
		t.Error(diff)
	}
	if _, err := own.plan(t, "id,rarity\nN-009,R"); err == nil || !strings.Contains(err.Error(), "cannot go to [meta]") {
		t.Errorf("with a field meta: %v", err)
	}
}

func TestAFileKeepsItsLineEndsAndItsMark(t *testing.T) {
	saved := "\ufeff# e\u0301\r\n" + strings.ReplaceAll(kakashi, "\n", "\r\n")
	got := small.with(files{kakashiFile: saved}).written(t, "id,pow,meta.a\nN-009,6,b")
	if want := strings.Replace(saved, "pow = 7", "pow = 6", 1) + "\r\n[meta]\r\na = \"b\"\r\n"; got[kakashiFile] != want {
		t.Errorf("%q", got)
	}
	if got := small.with(files{kakashiFile: "# \xe9\n" + kakashi}).written(t, "id,pow\nN-009,6"); !strings.HasPrefix(got[kakashiFile], "# é\n") {
		t.Errorf("%q", got)
	}
}

func TestCardsThatShareAnIDUnderDifferentProfiles(t *testing.T) {
	twins := small.with(files{
		"rules/seals.toml":        "scripts = [\"seal\"]\n",
		"rules/optional/seal.lua": `card_type { name = "seal", fields = {} }`,
		"sets/demo/seal.toml":     "id = \"007\"\nname = \"Seal\"\ntype = \"seal\"\ncolor = \"blue\"\n",
	})
	pack, _ := twins.load(t)
	if got := twins.written(t, string(sheet.Export(pack).CSV())); len(got) > 0 {
		t.Errorf("%q", got)
	}
	if _, err := twins.plan(t, "id,name\n007,Storm"); err == nil || !strings.Contains(err.Error(), "ambiguous") {
		t.Errorf("one row for two cards gives %v", err)
	}
}
