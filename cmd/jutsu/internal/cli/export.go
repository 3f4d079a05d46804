package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/catalog"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// exportJob is one run of `export`.
type exportJob struct {
	cmd   *cobra.Command
	path  string
	query string // "" for the whole pack
	pack  *scripting.Pack
	cards []*core.Definition // those that match the query
}

// exportWriters holds the writer of each kind of file, by its ending in lower case.
type exportWriters map[string]func(exportJob) error

func newExportCommand(app *app) *cobra.Command {
	writers := exportWriters{".xlsx": app.exportSheet, ".csv": app.exportSheet}
	cmd := &cobra.Command{
		Use:   "export FILE [QUERY]",
		Short: "Write the pack's cards to a file",
		Long: `Write the pack's cards, or those that QUERY matches, to FILE. Its ending picks
the kind of file: .xlsx or .csv for a sheet that ` + "`jutsu import`" + ` reads back,
.pdf to print, or .html for a spoiler. QUERY is as for ` + "`jutsu cards`.",
		Example: `  jutsu export set.xlsx
  jutsu export red.pdf --deck red --paper letter
  jutsu export akatsuki.html trait:Akatsuki
  jutsu export --tts tts --deck red`,
		ValidArgsFunction: completeFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			return app.export(cmd, writers, args)
		},
	}
	app.addPrinting(cmd, writers)
	return cmd
}

// export writes the file that the first argument names. The others are the query.
func (a *app) export(cmd *cobra.Command, writers exportWriters, args []string) error {
	endings := strings.Join(slices.Sorted(maps.Keys(writers)), ", ")
	if len(args) == 0 {
		return usagef("name the file to write, with one of the endings %s", endings)
	}
	write, ok := writers[strings.ToLower(filepath.Ext(args[0]))]
	if !ok {
		return usagef("cannot tell what kind of file %q is: give it one of the endings %s", args[0], endings)
	}
	job, err := a.newExportJob(cmd, args[0], args[1:])
	if err != nil {
		return err
	}
	return write(job)
}

// newExportJob loads the pack and finds the cards. A query that matches none is an error.
func (a *app) newExportJob(cmd *cobra.Command, path string, query []string) (job exportJob, err error) {
	job = exportJob{cmd: cmd, path: path, query: strings.TrimSpace(strings.Join(query, " "))}
	if job.pack, err = a.loadPack(); err != nil {
		return job, err
	}
	if job.cards, err = catalog.Search(job.pack, job.query); err != nil {
		return job, usageError{err}
	}
	if job.query != "" && len(job.cards) == 0 {
		return job, fmt.Errorf("no card of %s matches %q; `jutsu cards` lists them all", a.packName(), job.query)
	}
	return job, nil
}
