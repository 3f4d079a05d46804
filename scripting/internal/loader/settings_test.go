package loader

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

func TestTheStandardProfileSpellsOutEveryDefault(t *testing.T) {
	text, err := os.ReadFile("../../../cards/rules/standard.toml")
	if err != nil {
		t.Fatal(err)
	}
	root := tomlfile.Parse("", string(text)).Root
	for _, s := range settings {
		table := root
		if section, _, dotted := strings.Cut(s.key, "."); dotted {
			table = root.Sub(section)
		}
		if e, _ := table.Get(lastPart(s.key)); !reflect.DeepEqual(e.Value, s.standard) {
			t.Errorf("%s is %v in the file and %v by default", s.key, e.Value, s.standard)
		}
	}
}

func TestEachSettingReachesAFieldOfItsOwn(t *testing.T) {
	base, err := Load(fstest.MapFS{"rules/standard.toml": {}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	was := reflect.ValueOf(base.book.Settings)
	reached := map[int]string{}
	for _, s := range settings {
		var other any
		switch v := s.standard.(type) {
		case int64:
			other = v + 1
			if v == int64(s.high) {
				other = v - 1
			} else if s.key == "deck.max_size" {
				other = int64(s.high) // it may not be below deck.size
			}
		case bool:
			other = !v
		case string:
			other = s.words[1]
		default:
			continue
		}
		p, err := base.With(Options{Assignments: []string{s.key + "=" + tomlfile.Spell(other)}})
		if err != nil {
			t.Fatal(err)
		}
		for i := range was.NumField() {
			if !was.Field(i).Equal(reflect.ValueOf(p.book.Settings).Field(i)) {
				if reached[i] != "" {
					t.Errorf("%s and %s both change %s", reached[i], s.key, was.Type().Field(i).Name)
				}
				reached[i] = s.key
			}
		}
	}
	if len(reached) != was.NumField() {
		t.Errorf("only these of %d fields can be set: %v", was.NumField(), reached)
	}
}
