package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/scripting"
)

func newCheckCommand(app *app) *cobra.Command {
	asJSON := false
	cmd := &cobra.Command{
		Use:   "check [DECKFILE...]",
		Short: "Report every fault in the pack and in deck lists",
		Long: `Report every fault in the pack and in these deck lists, without playing.

The pack's own decks must be legal under some profile, and each DECKFILE under
the profile in force. Warnings alone do not fail the check.`,
		Example: `  jutsu check
  jutsu check --rules demo my.deck
  jutsu check --json`,
		ValidArgsFunction: completeFiles,
		RunE:              func(_ *cobra.Command, decks []string) error { return app.check(decks, asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the findings as a JSON list")
	return cmd
}

func (a *app) check(decks []string, asJSON bool) error {
	found := append(scripting.Diagnostics{}, a.checkPack()...)
	warn := func(d scripting.Diagnostic) { found = append(found, d) }
	var notes []string
	pack, err := a.loadPack()
	for _, file := range decks {
		if err != nil {
			notes = append(notes, fmt.Sprintf("%q is not checked, because the pack does not load.", file))
		} else if _, faults := readDeck(pack, file, warn); faults != nil {
			found = append(found, diagnostics(faults)...)
		} else {
			notes = append(notes, fmt.Sprintf("%q is legal under the %s rules.", file, pack.Profile()))
		}
	}

	if asJSON {
		if err := a.printJSON(found); err != nil {
			return err
		}
	} else {
		for _, d := range found {
			fmt.Fprintln(a.stdout, d)
		}
		for _, note := range append(notes, a.checkSummary(pack, found)) {
			fmt.Fprintln(a.stdout, note)
		}
	}
	switch {
	case errors.Is(found, scripting.ErrBadSetting):
		return usageError{errReported}
	case found.HasErrors():
		return errReported
	}
	return nil
}

func (a *app) checkSummary(pack *scripting.Pack, found scripting.Diagnostics) string {
	warnings := 0
	for _, d := range found {
		if d.Warning {
			warnings++
		}
	}
	also := ""
	if warnings > 0 {
		also = ", " + count(warnings, "warning")
	}
	if pack == nil || found.HasErrors() {
		return count(len(found)-warnings, "fault") + also + "."
	}
	return fmt.Sprintf("ok: %s has %s, %s and %s%s.", a.packName(), count(len(pack.Rulebook().Cards()), "card"),
		count(len(pack.Decks()), "deck"), count(len(pack.Profiles()), "profile"), also)
}

// diagnostics gives any error as findings.
func diagnostics(err error) scripting.Diagnostics {
	if found, ok := errors.AsType[scripting.Diagnostics](err); ok {
		return found
	}
	return scripting.Diagnostics{{Message: err.Error()}}
}

// printJSON writes a value to stdout, indented.
func (a *app) printJSON(value any) error {
	out := json.NewEncoder(a.stdout)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(value)
}

// count is a number with its noun: "1 card", "2 cards".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
