package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// compareFlags say what the change is.
type compareFlags struct {
	*simFlags
	with       []string
	withPack   string
	withPackAs string // one of readings, or "" to tell from the files
	reading    *report.Reading
	sweep      []string
}

func newCompareCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare {--with KEY=VALUE... | --with-pack DIR | --sweep KEY=FROM..TO}",
		Short: "Measure what a change does to the results",
		Long: `Play the same seeds with and without a change, and report the difference in A's
win rate with its 95% interval.

--rules and --set apply to both sides of the comparison. --with-pack takes another
version of the pack or the expansion, or a patch: only the files that differ. The
report says which it took it for. --with, --with-pack and --sweep may be combined,
and are then one change.`,
		Example: `  jutsu compare --with N-009.support.chakra=2
  jutsu compare --with 'scripts=["strike-back"]'
  jutsu compare --with-pack ../next-draft
  jutsu compare --sweep N-007.pow=6..10 --html sweep.html`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("%q needs a flag in front: each KEY=VALUE takes its own --with", args[0])
			}
			return nil
		},
	}
	c := &compareFlags{simFlags: app.addSimFlags(cmd, 1000, "play `N` seeds, each without the change and with it")}
	cmd.Flags().StringArrayVar(&c.with, "with", nil, "the change: a setting or a card's number as `KEY=VALUE`, like --set")
	cmd.Flags().StringVar(&c.withPack, "with-pack", "", "the change: the pack in `DIR`, or files to lay over this one")
	cmd.Flags().StringArrayVar(&c.sweep, "sweep", nil, "try each value of `KEY=FROM..TO`, or of KEY=A,B,C")
	cmd.Flags().Var(&choice{&c.withPackAs, readings}, "with-pack-as", "read --with-pack as a `KIND`: version or patch (default: tell from its files)")
	_ = cmd.MarkFlagFilename("with-pack", "zip")
	_ = cmd.RegisterFlagCompletionFunc("with-pack-as", cobra.FixedCompletions(readings, cobra.ShellCompDirectiveNoFileComp))
	app.completeKeys(cmd, "with")
	app.completeKeys(cmd, "sweep")
	cmd.RunE = c.compare
	return cmd
}

func (c *compareFlags) compare(cmd *cobra.Command, _ []string) error {
	if len(c.with)+len(c.sweep) == 0 && c.withPack == "" {
		return usagef("say what to compare: --with KEY=VALUE, --with-pack DIR or --sweep KEY=FROM..TO")
	}
	if c.withPackAs != "" && c.withPack == "" {
		return usagef("--with-pack-as says how to read --with-pack, which is not given")
	}
	key, values, err := parseSweep(c.sweep)
	if err != nil {
		return err
	}
	base, err := c.load()
	if err != nil {
		return err
	}
	changed, err := c.matchups(base, key, values)
	if err != nil {
		return err
	}
	var comparisons []sim.Comparison
	return c.run(cmd.Context(), job{
		arms: append([]*matchup{base}, changed...), steps: c.games,
		play: func(cfg sim.Config) (err error) {
			var factories []sim.Factory
			for _, m := range changed {
				factories = append(factories, m.factory())
			}
			comparisons, err = sim.Compare(cmd.Context(), cfg, factories...)
			return err
		},
		runs: func() []faulty {
			runs := []faulty{{base, comparisons[0].Base}}
			for i, m := range changed {
				runs = append(runs, faulty{m, comparisons[i].Changed})
			}
			return runs
		},
		describe: func(setting report.Setting) report.Report {
			steps := make([]report.Step, len(changed))
			for i, m := range changed {
				steps[i] = report.NewStep(m.change, differences(base, m), concerns(base.pack, m.pack), comparisons[i])
				if key != "" {
					steps[i].Value = values[i]
				}
			}
			r := report.NewCompare(setting, key, steps)
			id, _, _ := strings.Cut(key, ".")
			if card := changed[0].pack.Rulebook().Card(id); card != nil {
				r.SweepCard = card.ID + " " + card.Name
			}
			r.Reading = c.reading
			return r
		},
	})
}

// bodyChange matches the changes to a card that leave its abilities as they were.
var bodyChange = regexp.MustCompile(`^((dmg|pow|hp|life) \S+ → \S+(, |$)|text changed(, |$))+$`)

// concerns lists the cards and the scripts that a change touches.
func concerns(base, changed *scripting.Pack) []report.Concern {
	var list []report.Concern
	for _, line := range changed.Changes(base) {
		words := strings.Fields(line)
		if card := changed.Rulebook().Card(words[0]); card != nil {
			change := strings.TrimPrefix(line, card.ID+" "+card.Name+": ")
			list = append(list, report.Concern{Owner: card.ID, Name: card.Name, BodyOnly: bodyChange.MatchString(change)})
		} else if script, edited := strings.CutSuffix(line, ".lua changed"); edited {
			list = append(list, report.Concern{Owner: strings.TrimPrefix(strings.TrimPrefix(script, "rule script "), "helper ") + ".lua"})
		}
	}
	known := map[[2]string]bool{}
	for _, a := range base.Rulebook().Abilities() {
		known[[2]string{a.Owner, a.Name}] = true
	}
	for _, a := range changed.Rulebook().Abilities() {
		if !known[[2]string{a.Owner, a.Name}] {
			list = append(list, report.Concern{Owner: a.Owner, Added: a.Name})
		}
	}
	return list
}

// differences lists what a change comes to. A reload's remark on when a line applies does not concern whole games.
func differences(base, changed *matchup) []string {
	lines := changed.pack.Changes(base.pack)
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(line, " (waits for the next game)")
	}
	return lines
}

// matchups loads the changed pack, or one for each value of a sweep.
func (c *compareFlags) matchups(base *matchup, key string, values []any) ([]*matchup, error) {
	pack, err := c.otherPack(base)
	if err != nil {
		return nil, err
	}
	words := slices.Clone(c.with)
	if c.withPack != "" {
		words = slices.Insert(words, 0, c.withPack)
	}
	if pack, err = override(pack, "--with", c.with...); err != nil {
		return nil, err
	}
	changed := []*matchup{{pack: pack, change: strings.Join(words, ", ")}}
	if key != "" {
		changed = nil
	}
	for _, value := range values {
		assignment := fmt.Sprintf("%s=%v", key, value)
		swept, err := override(pack, "--sweep", assignment)
		if err != nil {
			return nil, err
		}
		changed = append(changed, &matchup{pack: swept, change: strings.Join(append(slices.Clip(words), assignment), ", ")})
	}
	for _, m := range changed {
		m.foreign = c.withPack != ""
		if m.decks, err = c.decks(m.pack); err != nil {
			return nil, fmt.Errorf("with %s, a deck cannot be played:\n%w", m.change, err)
		}
	}
	return changed, nil
}

// override is Pack.With, but a bad assignment is blamed on the flag that gave it.
func override(pack *scripting.Pack, flag string, assignments ...string) (*scripting.Pack, error) {
	if len(assignments) == 0 {
		return pack, nil
	}
	pack, err := pack.With(scripting.Set(assignments...))
	found, ok := errors.AsType[scripting.Diagnostics](err)
	if !ok || !errors.Is(err, scripting.ErrBadSetting) {
		return pack, err
	}
	found = slices.Clone(found)
	for i := range found {
		if found[i].File == "--set" {
			found[i].File = flag
		}
	}
	return nil, usageError{found}
}

const maxSweep = 50

var sweepRange = regexp.MustCompile(`^(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})$`)

// parseSweep reads KEY=FROM..TO or KEY=A,B,C. Each value is an int, or else a string.
func parseSweep(flags []string) (key string, values []any, err error) {
	if len(flags) == 0 {
		return "", nil, nil
	} else if len(flags) > 1 {
		return "", nil, usagef("--sweep takes one key at a time; hold the others fixed with --with")
	}
	key, list, _ := strings.Cut(flags[0], "=")
	key, list = strings.TrimSpace(key), strings.TrimSpace(list)
	wrong := usagef("--sweep %s: write whole numbers as N-007.pow=6..10, or a list as combat.targets=rested,any", flags[0])
	if ends := sweepRange.FindStringSubmatch(list); ends != nil {
		from, _ := strconv.Atoi(ends[1])
		to, _ := strconv.Atoi(ends[2])
		if from > to {
			return "", nil, usagef("--sweep %s: put the smaller number first: %s=%d..%d", flags[0], key, to, from)
		}
		for n := from; n <= to && len(values) <= maxSweep; n++ {
			values = append(values, n)
		}
	} else {
		for word := range strings.SplitSeq(list, ",") {
			word = strings.TrimSpace(word)
			if n, err := strconv.Atoi(word); err == nil {
				values = append(values, n)
			} else if word == "" || strings.Contains(word, "..") {
				return "", nil, wrong
			} else {
				values = append(values, word)
			}
		}
	}
	switch {
	case key == "":
		return "", nil, wrong
	case len(values) > maxSweep:
		return "", nil, usagef("--sweep %s: a sweep has at most %d values; list a few, as in %s=10,20,30", flags[0], maxSweep, key)
	}
	return key, values, nil
}
