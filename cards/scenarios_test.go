package cards_test

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

func load(t *testing.T, opts ...scripting.Option) *scripting.Pack {
	t.Helper()
	pack, err := scripting.Load(cards.FS, opts...)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// stems lists the files of the pack that match a pattern, without folder or extension.
func stems(t *testing.T, pattern string) []string {
	t.Helper()
	files, err := fs.Glob(cards.FS, pattern)
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), path.Ext(file))
	}
	return files
}

func optionalRules(t *testing.T) []string { return stems(t, "rules/optional/*.lua") }

// hasScenario reports whether a scenario that matches the pattern holds the text, makes a check and
// has a golden file.
func hasScenario(t *testing.T, pattern, text string) bool {
	t.Helper()
	for _, stem := range stems(t, "scenarios/"+pattern+".scenario") {
		file := path.Join("scenarios", path.Dir(pattern), stem)
		data, err := cards.FS.ReadFile(file + ".scenario")
		if err != nil {
			t.Fatal(err)
		}
		_, err = fs.Stat(cards.FS, file+".golden")
		if err == nil && strings.Contains(string(data), text) && strings.Contains(string(data), "\nexpect ") {
			return true
		}
	}
	return false
}

// settingsOf gives the settings that a profile's own file states, by their dotted keys.
func settingsOf(t *testing.T, profile string) map[string]any {
	t.Helper()
	var file map[string]any
	if _, err := toml.DecodeFS(cards.FS, "rules/"+profile+".toml", &file); err != nil {
		t.Fatal(err)
	}
	settings := map[string]any{}
	for name, value := range file {
		if table, ok := value.(map[string]any); ok {
			for key, value := range table {
				settings[name+"."+key] = value
			}
		} else if name != "format" && name != "extends" {
			settings[name] = value
		}
	}
	return settings
}

// choicesOf lists the values of a setting that has only a few. The loader names them when it refuses another.
func choicesOf(t *testing.T, key string, standard any) []any {
	t.Helper()
	switch standard.(type) {
	case bool:
		return []any{true, false}
	case string:
		_, err := scripting.Load(cards.FS, scripting.Set(key+"=zzz"))
		var words []any
		for _, match := range regexp.MustCompile(`"([a-y][a-z_]*)"`).FindAllStringSubmatch(fmt.Sprint(err), -1) {
			words = append(words, match[1])
		}
		if len(words) < 2 {
			t.Fatalf("no choices for %s in: %v", key, err)
		}
		return words
	}
	return []any{standard}
}

// spell writes a value as a scenario's set line does.
func spell(value any) string {
	if list, ok := value.([]any); ok {
		return strings.ReplaceAll(fmt.Sprintf("%q", list), `" "`, `", "`)
	}
	return fmt.Sprintf("%#v", value)
}

func TestScenariosPassAndResolveEveryAbility(t *testing.T) {
	report, err := scenario.Run(t.Context(), load(t), []string{"scenarios"}, scenario.Options{FS: cards.FS, Cover: true})
	if err != nil {
		t.Fatal(err)
	}
	if report.Failed() > 0 || len(report.Coverage.Missed) > 0 {
		t.Error(report)
	}
}

func TestScenariosKillNearlyEveryMutant(t *testing.T) {
	report, err := scenario.Run(t.Context(), load(t), []string{"scenarios"}, scenario.Options{FS: cards.FS, Mutate: true})
	if err != nil {
		t.Fatal(err)
	}
	if m := report.Mutation; m == nil || m.Mutants < 300 || 100*m.Killed < 95*m.Mutants {
		t.Errorf("want at least 95%% of at least 300 mutants killed:\n%s", report)
	}
}

func TestEveryCardHasAScenario(t *testing.T) {
	for _, card := range load(t).Rulebook().Cards() {
		if pattern := "cards/" + strings.ToLower(card.ID) + "-*"; !hasScenario(t, pattern, card.ID) {
			t.Errorf("%s %s needs scenarios/%s.scenario, with an expect and a golden file", card.ID, card.Name, pattern)
		}
	}
}

func TestEveryValueOfASettingHasAScenario(t *testing.T) {
	demo := settingsOf(t, "demo")
	for key, standard := range settingsOf(t, "standard") {
		values, pattern := choicesOf(t, key, standard), "settings/"+key+"-*"
		if value, differs := demo[key]; differs {
			values = append(values, value)
		}
		for _, value := range values {
			if line := fmt.Sprintf("set %s = %s\n", key, spell(value)); !hasScenario(t, pattern, line) {
				t.Errorf("no scenarios/%s.scenario has an expect, a golden file and the line: %s", pattern, line)
			}
		}
		if len(stems(t, "scenarios/"+pattern+".scenario")) < 2 {
			t.Errorf("%s needs a scenario for a value other than the standard one", key)
		}
	}
}

func TestEveryOptionalRuleHasAScenario(t *testing.T) {
	for _, name := range optionalRules(t) {
		if !hasScenario(t, "optional/"+name, fmt.Sprintf("set scripts = [%q]", name)) {
			t.Errorf("%s needs scenarios/optional/%s.scenario, with an expect and a golden file", name, name)
		}
	}
}
