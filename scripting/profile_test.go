package scripting

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core/effect"
)

func shippedProfiles(t *testing.T) files {
	t.Helper()
	profiles := files{}
	for _, name := range []string{"rules/standard.toml", "rules/demo.toml"} {
		data, err := os.ReadFile("../cards/" + name)
		if err != nil {
			t.Fatal(err)
		}
		profiles[name] = string(data)
	}
	return profiles
}

func TestShippedProfiles(t *testing.T) {
	profiles := shippedProfiles(t)
	want := effect.Settings{
		DeckSize: 50, DeckCopies: 3, MatchLeaderColor: true, Hand: 5, Chakra: 5, Life: 15,
		DrawFirstTurn: 1, DrawSecondTurn: 2, DrawLaterTurns: 2, BattlePhase: true, NormalSummons: 1, TurnLimit: 200, MoveLimit: 1000,
		Characters: 5, Supports: 5, EXZone: true, RecoveryFromTurn: 1, CombatFromTurn: 1, UsableWhenSet: true, Passes: 2,
	}
	if diff := cmp.Diff(want, profiles.load(t).inner().Book().Settings); diff != "" {
		t.Error("standard:", diff)
	}
	want.DeckSize, want.BattlePhase, want.EXZone = 30, false, false
	want.RecoveryWhen, want.RecoveryFromTurn = effect.RecoverOwnMain, 3
	want.CombatFromTurn, want.DamageLasts = 3, effect.DamageLastsTurn
	want.TargetsAtResolution, want.AttackTriggersImmediate = true, true
	demo := profiles.load(t, Profile(" Demo"))
	if diff := cmp.Diff(want, demo.inner().Book().Settings); diff != "" {
		t.Error("demo:", diff)
	}
	if demo.Profile() != "demo" || demo.DefaultDecks() != [2]string{"red-demo", "blue-demo"} || !slices.Equal(demo.Profiles(), []string{"demo", "standard"}) {
		t.Errorf("got %s, %v, %v", demo.Profile(), demo.DefaultDecks(), demo.Profiles())
	}
}

func TestTheWordsOfASetting(t *testing.T) {
	got := small.load(t, Set("setup.mulligan=none", "recovery.when=never", "combat.damage_lasts=battle", "support.from_hand=always", "loss.deck_out=Empty Deck")).inner().Book().Settings
	if got.Mulligan != effect.MulliganNone || got.RecoveryWhen != effect.RecoverNever || got.DamageLasts != effect.DamageLastsBattle ||
		got.SupportFromHand != effect.FromHandAlways || got.DeckOut != effect.DeckOutEmptyDeck {
		t.Errorf("words are misread: %+v", got)
	}
}

func TestOneMistakeInAProfileGivesOneFinding(t *testing.T) {
	for text, want := range map[string]string{
		"[deck]\ncopys = 4":             `:2: there is no setting "deck.copys"…did you mean "deck.copies"?`,
		"[deck]\nhand = 4":              `:2: …did you mean "setup.hand"?`,
		"[deck]\nscripts = []":          `:2: …above the first [table]`,
		"[house]\nscripts = []":         `:2: …above the first [table]`,
		"[dek]\nsize = 4\ncopies = 4":   `:1: …did you mean "deck"?`,
		"copies = 4":                    `:1: …did you mean "deck.copies"?`,
		"banana = 4":                    `:1: …[house]`,
		"# lost":                        `:1: warning: this profile is empty`,
		"deck = 3":                      `:1: deck must be a table`,
		"deck.size = 0":                 `:1: deck.size must be from 1 to 1000, not 0`,
		"turn.battle_phase = 0":         `:1: …write battle_phase = false`,
		`combat.targets = "ani"`:        `:1: combat.targets must be "rested" or "any", not "ani"…did you mean "any"?`,
		`play.decks = ["red"]`:          `:1: play.decks must be two decks`,
		`scripts = ["cots"]`:            `:1: there is no optional rule script "cots"…did you mean "cost"?`,
		`scripts = ["timings"]`:         `:1: …always loaded`,
		"house.x = 1.5":                 `:1: house.x must be a whole number`,
		`extends = "standrad"`:          `:1: …did you mean "standard"?`,
		`extends = "mine"`:              `:1: …circle: mine → mine`,
		`format = "1"`:                  `:1: …write format = 1`,
		"format = 2\n[future]\nkey = 1": `:1: this pack is in format 2, and this jutsu reads format 1`,
	} {
		t.Run(text, func(t *testing.T) {
			pack := small.with(files{"rules/mine.toml": text})
			found := pack.findings(t, Profile("mine"))
			expect(t, found, "rules/mine.toml"+want)
			wholePack := strings.Contains(want, "this pack")
			if errors.Is(found, ErrBadSetting) || len(pack.findings(t)) > 0 != wholePack {
				t.Error("an option or another profile is blamed")
			}
		})
	}
}

func TestSet(t *testing.T) {
	given := []string{
		"deck.copies=9", " Deck.Copies = 4", `combat.targets = "any"`, "chain.abilities=chain", "zones.ex_zone=False",
		"play.decks=[a, b]", `scripts=["cost"]`, "house.limit=3", "n-009.pow=6", "N-009.support.chakra=2", "N-009.values.life=3",
		"N-009.traits=Toad, Sage", "N-002.name=Big Choji",
	}
	p := small.with(files{"rules/house.lua": "assert(rules.house.limit == 3 and rules.deck.copies == 4)"}).load(t, Set(given...))
	s, c := p.inner().Book().Settings, p.inner().Book().Card("N-009")
	if s.DeckCopies != 4 || !s.AttackAny || !s.AbilitiesChain || s.EXZone || p.DefaultDecks() != [2]string{"a", "b"} {
		t.Errorf("settings are %+v, decks %v", s, p.DefaultDecks())
	}
	if c.Numbers[effect.POW] != 6 || c.Numbers[effect.Chakra] != 2 || c.Text != "Lose 3 Life." || !slices.Equal(c.Traits, []string{"Toad", "Sage"}) {
		t.Errorf("the card is %+v", c)
	}
	if p.inner().Book().Card("N-002").Name != "Big Choji" || len(p.Overrides()) != len(given) || len(p.Warnings()) > 0 {
		t.Errorf("overrides %v, warnings %v", p.Overrides(), p.Warnings())
	}
	expect(t, small.findings(t, Set("house.limt=1")), "--set: warning: no profile has house.limt")
}

func TestBadSet(t *testing.T) {
	pack := small.edit("rules/standard.toml", "[play]", "[house]\nlimit = 7\n[play]")
	for text, want := range map[string]string{
		"deck.copys=4":           `there is no setting "deck.copys"…| deck.copys=4…did you mean "deck.copies"?`,
		"dek.copies=4":           `did you mean "deck.copies"?`,
		"copies=4":               `did you mean "deck.copies"?`,
		"deck.copies=many":       "must be a whole number",
		"deck.copies":            "no value",
		"=4":                     "no key",
		"deck.copies=4\nx=1":     "one line",
		"format=2":               "cannot be set",
		"scripts=[nope]":         `no optional rule script "nope"`,
		"house.limit=x":          "must be a whole number…it is now 7",
		"N-09.pow=1":             `names no setting and no card…did you mean "N-009"?`,
		"Kakashi.pow=1":          "Kakashi is N-009",
		"N-009=1":                "does not say what to set",
		"N-009.pwo=1":            `did you mean "pow"?`,
		"N-009.pow=-1":           "from 0 to",
		"N-009.life=1":           `did you mean "N-009.values.life"?`,
		"N-009.id=X":             "cannot be changed",
		"N-009.chakra=1":         "ID.support.chakra",
		"N-009.values=1":         "name one of its keys",
		"N-009.value.life=1":     `did you mean "values"?`,
		"N-009.values.lfe=1":     `did you mean "life"?`,
		"N-009.values.life=x":    "must be a whole number",
		"N-009.support.chakr=1":  `did you mean "chakra"?`,
		"N-002.support.chakra=1": "has no [support]",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := Load(pack.fs(), Set(text))
			if !errors.Is(err, ErrBadSetting) {
				t.Fatalf("%v is not ErrBadSetting", err)
			}
			expect(t, asDiagnostics(t, err), "--set: …"+want)
		})
	}
	found := small.findings(t, Profile("standart"))
	if expect(t, found, `--rules: there is no profile "standart"…did you mean "standard"?`); !errors.Is(found, ErrBadSetting) {
		t.Error("an unknown profile is not ErrBadSetting")
	}
}
