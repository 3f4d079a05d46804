package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/changelist"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/scaffold"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/sheetfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

// sheetLedger lies beside the saved games, so that nothing is added to a pack or next to a sheet.
func sheetLedger() sheetfile.Ledger {
	if games := gamesDir(); games != "" {
		return sheetfile.Ledger(filepath.Join(filepath.Dir(games), "sheets"))
	}
	return ""
}

func (a *app) exportSheet(job exportJob) error {
	var ids []string
	if job.query != "" {
		for _, d := range job.cards {
			ids = append(ids, d.ID)
		}
	}
	s := sheet.Export(job.pack, ids...)
	s.File = job.path
	if err := sheetfile.Export(job.pack, s, sheetLedger()); err != nil {
		return err
	}
	a.mentionOverrides()
	fmt.Fprintf(a.stdout, "wrote %s: %s\n", terminal.Printable(job.path), count(len(s.Rows)-1, "card"))
	return nil
}

func (a *app) mentionOverrides() {
	if len(a.sets) > 0 {
		fmt.Fprintln(a.stderr, "A sheet goes by the cards' files, so --set changes none of its values.")
	}
}

// importJob is the arguments of `import`.
type importJob struct {
	path, worksheet, set string
	dryRun               bool
}

func newImportCommand(app *app) *cobra.Command {
	var job importJob
	watch := false
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Apply a spreadsheet to the pack's cards",
		Long: `Apply an .xlsx or CSV sheet to the cards' TOML files. It has a column "id", and
a column for any other key, as ` + "`jutsu export set.xlsx`" + ` writes it.

Only the values that differ change, and comments stay. A new id makes a card, an
empty cell removes its key, and no card is ever deleted. If a cell is bad,
no file changes. In a folder that holds only sheets, it starts an expansion.`,
		Example: `  jutsu import set.xlsx --dry-run
  jutsu import set.xlsx
  jutsu import set.xlsx --watch      # beside jutsu play or jutsu serve`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeFiles,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if job.path = args[0]; cmd.Flags().Changed("set-dir") {
				if job.set, err = scaffold.SetDir(job.set); err != nil {
					return usageError{err}
				}
			}
			if app.importFolder() == "" && !job.dryRun {
				return errors.New("there is no pack here to import into: import in an empty folder to start an expansion, copy the shipped pack with `jutsu init DIR`, or give --pack DIR; a zip must be unpacked first")
			}
			app.mentionOverrides()
			if watch {
				return app.watchSheet(cmd.Context(), job)
			}
			return app.importSheet(cmd.Context(), job)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&job.dryRun, "dry-run", false, "say what would change, and write nothing")
	flags.BoolVar(&watch, "watch", false, "import again whenever the sheet is saved")
	flags.StringVar(&job.worksheet, "sheet", "", "read the worksheet `NAME` of a workbook")
	flags.StringVar(&job.set, "set-dir", "", "put new cards in sets/`NAME`")
	return cmd
}

// importFolder is where an import writes: the pack's top layer, or the current folder if that holds
// nothing but sheets, which starts an expansion there. It is "" if there is no such place.
func (a *app) importFolder() string {
	if len(a.packStack()) > 0 {
		return a.packDir()
	}
	entries, err := os.ReadDir(".")
	isOther := func(e fs.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), ".") && !slices.Contains([]string{".xlsx", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(e.Name())))
	}
	if err != nil || slices.ContainsFunc(entries, isOther) {
		return ""
	}
	return "."
}

func (a *app) importSheet(ctx context.Context, job importJob) error {
	file, err := sheetfile.Read(job.path, job.worksheet)
	if err != nil {
		return err
	}
	pack, err := a.loadPack()
	if errors.Is(err, scripting.ErrBadSetting) {
		return err
	} else if err != nil {
		a.printError(err)
		return errors.New("nothing was imported: a sheet applies only to a pack that loads, so mend its files first")
	}
	opts, folder := sheet.Options{Set: job.set}, a.importFolder()
	if folder != "" {
		opts.Folder = os.DirFS(folder)
	}
	plan, err := sheet.Import(pack, file.Sheet, opts)
	if err != nil {
		a.printError(err)
		return errors.New("nothing was imported, and no file changed")
	}
	verb := "would write"
	if !job.dryRun {
		if err := sheetfile.Apply(ctx, folder, plan.Files); err != nil {
			return err
		}
		verb = "wrote"
		sheetLedger().Record(file.Sheet)
	}
	for _, warning := range plan.Warnings {
		fmt.Fprintln(a.stdout, warning)
	}
	for _, d := range plan.Changes {
		fmt.Fprintln(a.stdout, changelist.List{}.Line(d))
	}
	for _, path := range slices.Sorted(maps.Keys(plan.Files)) {
		fmt.Fprintln(a.stdout, verb, terminal.Printable(filepath.Join(folder, path)))
	}
	if len(plan.Files) == 0 {
		fmt.Fprintln(a.stdout, "No changes: the cards agree with the sheet.")
	}
	addsCard := func(d scripting.Difference) bool { return d.Change == "added" }
	if !job.dryRun && slices.ContainsFunc(plan.Changes, addsCard) {
		fmt.Fprintln(a.stdout, "A new card's text does nothing until you write its script: a .lua file with the name of its .toml file.")
	}
	return nil
}

// watchSheet imports now and after each save, until ctx ends. A bad sheet does not end it.
func (a *app) watchSheet(ctx context.Context, job importJob) error {
	if _, err := os.Stat(job.path); errors.Is(err, fs.ErrNotExist) {
		return a.importSheet(ctx, job) // for its words
	}
	first := true
	sheetfile.Watch(ctx, job.path, func() {
		if !first {
			fmt.Fprintf(a.stdout, "\n── %s ──\n", time.Now().Format(time.TimeOnly))
		}
		if err := a.importSheet(ctx, job); err != nil {
			a.printError(err)
		}
		first = false
		fmt.Fprintf(a.stdout, "Watching %s for changes. Ctrl-C stops.\n", terminal.Printable(job.path))
	})
	return nil
}
