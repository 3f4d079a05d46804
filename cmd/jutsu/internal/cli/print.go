package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/pdfsheet"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/spoiler"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/tabletop"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

const (
	// maxFontFile is the most bytes that are read of a font.
	maxFontFile = 128 << 20
	// printingMemory is where the collector starts to work harder. Decoded pictures are large and short-lived.
	printingMemory = 180 << 20
)

// printFlagKinds says which exports each flag is for.
var printFlagKinds = map[string][]string{
	"deck": {".pdf", ".html", "--tts"}, "font": {".pdf", "--tts"}, "paper": {".pdf"}, "low-ink": {".pdf"}, "base-url": {"--tts"},
}

// printer is the part of `export` that makes cards to hold or look at: a PDF, a spoiler, or files for
// Tabletop Simulator.
type printer struct {
	*app
	deck, paper, ttsDir, baseURL string
	fontFiles                    []string
	lowInk                       bool
}

// addPrinting gives `export` these writers and their flags, and --tts, which takes the place of FILE.
func (a *app) addPrinting(cmd *cobra.Command, writers exportWriters) {
	p := &printer{app: a, paper: "a4"}
	writers[".pdf"], writers[".html"] = p.writePDF, p.writeSpoiler

	flags, papers := cmd.Flags(), slices.Sorted(maps.Keys(pdfsheet.Papers))
	flags.StringVar(&p.deck, "deck", "", "take the cards of `DECK`, a name or a file, with its copies and Leader")
	flags.Var(&choice{&p.paper, papers}, "paper", "the `SIZE` of a PDF's pages: "+strings.Join(papers, ", "))
	flags.BoolVar(&p.lowInk, "low-ink", false, "print outlines on white, without pictures")
	flags.StringArrayVar(&p.fontFiles, "font", nil, "set the cards in the font `FILE` (.ttf, .otf or .ttc); repeatable")
	flags.StringVar(&p.ttsDir, "tts", "", "in place of FILE, write to `DIR` for Tabletop Simulator")
	flags.StringVar(&p.baseURL, "base-url", "", "the `URL` at which you will host the pictures of --tts")
	_ = cmd.RegisterFlagCompletionFunc("deck", a.completeFromPack((*scripting.Pack).Decks, cobra.ShellCompDirectiveDefault))
	_ = cmd.RegisterFlagCompletionFunc("paper", cobra.FixedCompletions(papers, cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.MarkFlagFilename("font", "ttf", "otf", "ttc")
	_ = cmd.MarkFlagDirname("tts")

	writeFile := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ending := ""
		if len(args) > 0 {
			ending = strings.ToLower(filepath.Ext(args[0]))
		}
		switch tts := flags.Changed("tts"); {
		case tts && writers[ending] != nil:
			return usagef("give either the file %s or --tts, not both", args[0])
		case tts:
			return p.writeTabletop(cmd, args)
		case writers[ending] != nil:
			if err := checkPrintFlags(cmd, ending); err != nil {
				return err
			}
		}
		return writeFile(cmd, args)
	}
}

// checkPrintFlags refuses a flag that this kind of export would ignore.
func checkPrintFlags(cmd *cobra.Command, kind string) error {
	for _, flag := range slices.Sorted(maps.Keys(printFlagKinds)) {
		if kinds := printFlagKinds[flag]; cmd.Flags().Changed(flag) && !slices.Contains(kinds, kind) {
			return usagef("--%s has no effect on a %s export; it is for %s", flag, kind, strings.Join(kinds, ", "))
		}
	}
	return nil
}

// printedCards lists what an export shows: the cards that match, once each, or with a deck those of
// them that it holds, in its numbers and with its Leader first. A deck holds the backs of its cards too.
func printedCards(matches []*core.Definition, deck *core.DeckList) []core.DeckEntry {
	copies := map[string]int{}
	if deck != nil {
		for _, entry := range deck.Cards {
			copies[entry.ID] += entry.Count
		}
	}
	var leaders, others []core.DeckEntry
	for _, d := range matches {
		switch entry := (core.DeckEntry{ID: d.ID, Count: copies[cmp.Or(d.Front, d.ID)]}); {
		case deck == nil:
			others = append(others, core.DeckEntry{ID: d.ID, Count: 1})
		case entry.Count == 0:
		case d.Type != "leader":
			others = append(others, entry)
		case d.Front != "":
			leaders = append(leaders, entry)
		default:
			leaders = slices.Insert(leaders, 0, entry)
		}
	}
	return append(leaders, others...)
}

// printRun is the cards of one export, with what the writers need to draw them.
type printRun struct {
	title   string
	cards   []*cardface.Card
	copies  int
	options cardface.Options
}

func (p *printer) prepare(job exportJob) (*printRun, error) {
	debug.SetMemoryLimit(min(printingMemory, debug.SetMemoryLimit(-1)))
	run := &printRun{title: "cards", options: cardface.Options{LowInk: p.lowInk, Picture: job.pack.Picture, Warn: p.warn}}
	if dir, err := filepath.Abs(p.packDir()); err == nil && p.packDir() != "" {
		run.title = strings.TrimSuffix(filepath.Base(dir), ".zip")
	}
	var deck *core.DeckList
	if job.cmd.Flags().Changed("deck") {
		list, err := readDeck(job.pack, p.deck, func(d scripting.Diagnostic) { fmt.Fprintln(job.cmd.ErrOrStderr(), d) })
		if err != nil {
			return nil, err
		}
		deck, run.title = &list, list.Name
	}
	run.cards = cardface.Describe(job.pack.Rulebook(), printedCards(job.cards, deck))
	if len(run.cards) == 0 && deck != nil {
		return nil, fmt.Errorf("no card of the deck %s matches %q", p.deck, job.query)
	} else if len(run.cards) == 0 {
		return nil, fmt.Errorf("%s has no cards", p.packName())
	}
	for _, c := range run.cards {
		run.copies += c.Copies
	}
	for _, name := range p.fontFiles {
		font, err := readFont(name)
		if err != nil {
			return nil, fmt.Errorf("cannot read --font %s: %w", name, cause(err))
		}
		run.options.Fonts = append(run.options.Fonts, font)
	}
	return run, nil
}

func readFont(name string) (*cardface.Font, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFontFile))
	if err != nil {
		return nil, err
	}
	return cardface.ParseFont(data)
}

func (p *printer) warn(c *cardface.Card, problem string) {
	fmt.Fprintln(p.stderr, terminal.Printable(fmt.Sprintf("warning: %s %s: %s", c.ID, c.Name, problem)))
}

func (p *printer) say(format string, args ...any) {
	fmt.Fprintln(p.stdout, terminal.Printable(fmt.Sprintf(format, args...)))
}

func (p *printer) writePDF(job exportJob) error {
	if err := outfile.Check(job.path, pdfsheet.Kind); err != nil {
		return err
	}
	run, err := p.prepare(job)
	if err != nil {
		return err
	}
	run.options.PixelsPerMM = pdfsheet.PixelsPerMM
	faces, err := cardface.Lay(job.cmd.Context(), run.cards, run.options)
	if err != nil {
		return err
	}
	file, err := pdfsheet.Render(run.title, faces, pdfsheet.Papers[p.paper])
	if err == nil {
		err = outfile.Write(job.path, pdfsheet.Kind, file)
	}
	if err == nil {
		pages := (run.copies + pdfsheet.PerPage - 1) / pdfsheet.PerPage
		p.say("Wrote %s: %s on %s. Print it at actual size (100%%).", job.path, count(run.copies, "card"), count(pages, "page"))
	}
	return err
}

func (p *printer) writeSpoiler(job exportJob) error {
	if err := outfile.Check(job.path, spoiler.Kind); err != nil {
		return err
	}
	run, err := p.prepare(job)
	if err != nil {
		return err
	}
	file, err := spoiler.Render(job.cmd.Context(), run.title, run.cards, run.options)
	if err == nil {
		err = outfile.Write(job.path, spoiler.Kind, file)
	}
	if err == nil {
		p.say("Wrote %s: %s.", job.path, count(len(run.cards), "card"))
	}
	return err
}

func (p *printer) writeTabletop(cmd *cobra.Command, query []string) error {
	if err := checkPrintFlags(cmd, "--tts"); err != nil {
		return err
	}
	if p.ttsDir == "" {
		return usagef("--tts needs the name of a folder")
	}
	export := tabletop.Export{Dir: p.ttsDir, IsDeck: cmd.Flags().Changed("deck")}
	if cmd.Flags().Changed("base-url") {
		base, err := url.Parse(p.baseURL)
		if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
			return usagef("--base-url %q is not a web address, such as https://example.com/cards", p.baseURL)
		}
		export.BaseURL = base
	}
	job, err := p.newExportJob(cmd, p.ttsDir, query)
	if err != nil {
		return err
	}
	run, err := p.prepare(job)
	if err != nil {
		return err
	}
	export.Name, run.options.PixelsPerMM = run.title, tabletop.PixelsPerMM(len(run.cards))
	if export.Faces, err = cardface.Lay(cmd.Context(), run.cards, run.options); err != nil {
		return err
	}
	pictures, err := export.Write(cmd.Context())
	if err != nil {
		return err
	}
	p.say("Wrote %s: %s. Copy it to Tabletop Simulator's folder Saves/Saved Objects.", export.File(), count(run.copies, "card"))
	if export.BaseURL != nil {
		p.say("Upload these to %s:", export.BaseURL)
	} else {
		p.say("Leave these where they are. Only you will see them; to play online, host them and add --base-url.")
	}
	p.say("  %s", strings.Join(pictures, "\n  "))
	return nil
}
