package playtest

import (
	"sync"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
)

// edition is a pack that the game has been played by, with its files at hand. It never changes.
type edition struct {
	*scripting.Pack
	options gamefile.Options
	files   func() []gamefile.File
	archive func() []byte

	excerpt  gamefile.Excerpt // the files that Pack lacks, since it serves only for a replay
	fromHost bool             // it is the live pack, and not one that a line `reload NAME` made
}

func newEdition(pack *scripting.Pack) *edition {
	return editionOf(pack, gamefile.OptionsOf(pack), sync.OnceValue(func() []gamefile.File { return gamefile.FilesOf(pack) }))
}

func editionOf(pack *scripting.Pack, o gamefile.Options, files func() []gamefile.File) *edition {
	archive := sync.OnceValue(func() []byte { return gamefile.AppendFiles(nil, "", files()) })
	return &edition{Pack: pack, options: o, files: files, archive: archive}
}

// onPaper is the edition's options and files alone, which take a small part of a pack's memory.
func onPaper(o gamefile.Options, files []gamefile.File) *edition {
	return editionOf(nil, o, func() []gamefile.File { return files })
}

// amended is the edition after a reload's files, on paper.
func (e *edition) amended(changes []gamefile.File) (*edition, error) {
	o, files, err := gamefile.Amend(e.options, e.files(), changes)
	return onPaper(o, files), err
}

// built gives an edition on paper its pack, or an excerpt of that. It reuses the work of earlier.
func (e *edition) built(excerpt gamefile.Excerpt, earlier *scripting.Pack) (*edition, error) {
	pack, err := gamefile.Load(e.options, excerpt.Of(e.files()), earlier)
	if err != nil {
		return nil, err
	}
	with := *e
	with.Pack, with.options, with.excerpt = pack, gamefile.OptionsOf(pack), excerpt
	return &with, nil
}

// next is the edition after a reload's files. A whole pack that follows an excerpt reuses the work of whole.
func (e *edition) next(changes []gamefile.File, excerpt gamefile.Excerpt, whole *scripting.Pack) (*edition, error) {
	if e.excerpt == nil && excerpt == nil {
		pack, err := gamefile.Lay(e.Pack, gamefile.Options{}, changes)
		if err != nil {
			return nil, err
		}
		return newEdition(pack), nil
	}
	next, err := e.amended(changes)
	switch {
	case err != nil:
		return nil, err
	case excerpt == nil:
		return next.built(nil, whole)
	case e.excerpt != nil && len(excerpt.Of(changes)) == 0:
		next.Pack, next.excerpt = e.Pack, excerpt
		return next, nil
	}
	return next.built(excerpt, e.Pack)
}

func (e *edition) difference(next *edition) []gamefile.File {
	if e == next {
		return nil
	}
	return gamefile.Difference(e.files(), next.files(), e.options, next.options)
}

// changes says how this edition differs from an older one. An excerpt knows only which files do.
func (e *edition) changes(old *edition) (lines []string) {
	if e.excerpt == nil && old.excerpt == nil {
		return e.Changes(old.Pack)
	}
	for _, f := range old.difference(e) {
		if f.Deleted {
			lines = append(lines, f.Path+" removed")
		} else {
			lines = append(lines, f.Path+" changed")
		}
	}
	return lines
}
