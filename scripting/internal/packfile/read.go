package packfile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// maxPeeks bounds the search for lost cards in the folders that loading does not read.
const maxPeeks = 500

const readHint = "a pack holds ordinary files, all inside its own folder"

// Read takes a snapshot, which shares with an earlier one, if there is any, each *File whose text is the
// same. If the pack cannot be listed or is past a limit, there is only that fault.
func Read(fsys fs.FS, earlier *Snapshot) (*Snapshot, *diag.Diagnostic) {
	if fsys == nil {
		return nil, &diag.Diagnostic{Message: "cannot read the pack: the file system is nil"}
	}
	r := &reader{fsys: fsys, earlier: earlier, files: &Snapshot{byPath: map[string]*File{}}}
	for _, e := range r.list(".") {
		switch name := e.Name(); {
		case slices.Contains(folders, name):
			r.visit(name, e)
		case name != "scenarios":
			r.peek(name, e)
		}
	}
	if r.refusal != nil {
		return nil, r.refusal
	}
	r.files.Findings = r.findings
	return r.files.sorted(), nil
}

// IsPack reports whether fsys has a standard profile or a card.
func IsPack(fsys fs.FS) bool {
	if fsys == nil {
		return false
	}
	if _, err := fs.Lstat(fsys, "rules/standard.toml"); err == nil {
		return true
	}
	if info, err := fs.Lstat(fsys, "sets"); err != nil || !info.IsDir() {
		return false
	}
	r := &reader{fsys: fsys}
	isTOML := func(e fs.DirEntry) bool { return extension(e.Name()) == ".toml" }
	return slices.ContainsFunc(r.list("sets"), func(set fs.DirEntry) bool {
		return set.IsDir() && slices.ContainsFunc(r.list("sets/"+set.Name()), isTOML)
	})
}

type reader struct {
	fsys                 fs.FS
	files, earlier       *Snapshot
	findings             diag.List
	refusal              *diag.Diagnostic
	entries, size, peeks int
}

func (r *reader) refuse(file, message, hint string) {
	if r.refusal == nil {
		r.refusal = &diag.Diagnostic{File: file, Message: message, Hint: hint}
	}
}

func (r *reader) stray(file, hint string) {
	r.findings = append(r.findings, diag.Diagnostic{
		File: norm.NFC.String(file), Line: 1, Message: "this file is not loaded", Hint: hint, Warning: true, Kind: diag.NotLoaded,
	})
}

func (r *reader) list(dir string) []fs.DirEntry {
	entries, err := list(r.fsys, dir, MaxEntries-r.entries)
	if err != nil {
		r.refuse(dir, "cannot read this folder: "+Cause(err), readHint)
	}
	if r.entries += len(entries); r.entries > MaxEntries {
		r.refuse(dir, fmt.Sprintf("the pack has more than the limit of %d files and folders", MaxEntries), "move what is not part of it elsewhere")
		return nil
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return Skipped(e.Name()) })
}

func (r *reader) visit(name string, e fs.DirEntry) {
	kind, _, loaded := classify(name)
	switch {
	case r.refusal != nil:
	case e.IsDir() && strings.Count(name, "/") >= MaxFolders:
		r.refuse(name, fmt.Sprintf("folders nest more than the limit of %d deep", MaxFolders), "move these files nearer to the top")
	case e.IsDir():
		for _, inner := range r.list(name) {
			r.visit(name+"/"+inner.Name(), inner)
		}
	case loaded:
		r.keep(r.file(name, kind, e))
	case e.Type()&fs.ModeSymlink != 0 && path.Ext(name) == "":
		r.findings = append(r.findings, diag.Diagnostic{
			File: name, Message: "this is a link, and a pack follows no link to a folder, inside or outside the pack",
			Hint: "put a copy of the folder here",
		})
	default:
		if hint := strayHint(name); hint != "" {
			r.stray(name, hint)
		}
	}
}

// file reads a file that the pack loads, unless the disk shows that it is as it was last read.
func (r *reader) file(stored string, kind Kind, e fs.DirEntry) *File {
	name := formOf(stored, kind)
	var last *File
	if r.earlier != nil {
		last = r.earlier.At(name)
	}
	if last != nil && (last.Stored != stored || last.Fault != nil) {
		last = nil
	}
	var stamp *Stamp
	if info, err := e.Info(); err == nil && info.Mode().IsRegular() {
		stamp = settled(info)
	}
	if last != nil && stamp != nil && last.has(*stamp) {
		r.grow(stored, int(stamp.info.Size()))
		return last
	}
	f := &File{Path: name, Stored: stored, Kind: kind}
	_, f.Name, _ = classify(name)
	f.Key = textfile.Fold(f.Name)
	f.Text, f.Fault = r.text(stored, e)
	if f.Fault != nil {
		f.Fault.File = name
	} else if last != nil && last.Text == f.Text {
		f = last
	}
	if stamp != nil {
		f.stamp.Store(stamp)
	}
	return f
}

func (r *reader) keep(f *File) {
	switch twin := r.files.At(f.Path); {
	case f.Kind == Profile && looksLikeCard(f.Text):
		r.stray(f.Path, homes[".toml"])
	case twin == nil:
		r.files.add(f)
	case twin.Text != f.Text:
		r.findings = append(r.findings, diag.Diagnostic{
			File: f.Path, Line: 1, Hint: "delete or rename one of the two",
			Message: fmt.Sprintf("two different files have this name, stored as %+q and %+q", twin.Stored, f.Stored),
		})
	}
}

func (r *reader) grow(name string, size int) {
	if r.size += size; r.size > MaxPackSize {
		r.refuse(name, fmt.Sprintf("the pack's text files come to more than the limit of %d MiB", MaxPackSize>>20), "split it into several packs")
	}
}

func (r *reader) text(name string, e fs.DirEntry) (string, *diag.Diagnostic) {
	var data []byte
	var err error
	if e.Type()&fs.ModeSymlink != 0 {
		data, err = ReadFile(r.fsys, name, MaxFileSize)
	} else {
		data, err = readRegular(r.fsys, name, e.Type(), MaxFileSize)
	}
	if err != nil {
		r.size += MaxFileSize / 8 // so that a pack of files that are all too large is soon refused
		return "", &diag.Diagnostic{File: name, Line: 1, Message: "cannot read this file: " + Cause(err), Hint: readHint}
	}
	r.grow(name, len(data))
	return textfile.Decode(name, data)
}

// peek looks, outside the pack's folders, for what belongs inside them.
func (r *reader) peek(name string, e fs.DirEntry) {
	depth := strings.Count(name, "/")
	if r.peeks++; r.peeks > maxPeeks {
		return
	}
	switch ext := extension(name); {
	case e.IsDir() && depth < 2:
		entries, _ := list(r.fsys, name, maxPeeks) // a folder that cannot be listed is no part of the pack
		meant, near := diag.Nearest(name, folders)
		if near && depth == 0 && len(name) <= len(meant)+1 && len(entries) > 0 {
			r.findings = append(r.findings, diag.Diagnostic{
				File: name, Message: "this folder is not loaded", Hint: diag.Suggest(name, folders), Warning: true, Kind: diag.NotLoaded,
			})
			return
		}
		for _, inner := range entries {
			if !Skipped(inner.Name()) {
				r.peek(name+"/"+inner.Name(), inner)
			}
		}
	case ext == ".lua" && depth == 0:
		r.stray(name, homes[ext])
	case ext == ".toml" && e.Type().IsRegular():
		if text, _ := r.text(name, e); looksLikeCard(text) {
			r.stray(name, homes[ext])
		}
	}
}
