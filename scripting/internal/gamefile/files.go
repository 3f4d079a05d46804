package gamefile

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// What may follow a file's name in its marker. Each line of a quoted file starts with ">", so that a
// Lua comment such as "-- costs --" is not read as the start of another file.
const (
	quotedMark  = " (quoted)"
	deletedMark = " (deleted)"
)

// optionsFile, in a reload, holds `rules` and `set` lines to add.
const optionsFile = "options.txt"

// File is a file of a pack, or its removal.
type File struct {
	Path, Text string
	Deleted    bool
}

// marker reads a txtar marker. Stray spaces do not hide one that names a file of a pack.
func marker(line string) (name string, ok bool) {
	line = strings.TrimSuffix(line, "\n")
	if !strings.Contains(line, "--") {
		return "", false
	}
	trimmed := strings.TrimRight(line, " \t")
	name, front := strings.CutPrefix(trimmed, "-- ")
	name, back := strings.CutSuffix(name, " --")
	name = strings.TrimSpace(name)
	sure := trimmed == line || slices.Contains([]string{".toml", ".lua", ".deck"}, path.Ext(name))
	return name, front && back && name != "" && sure
}

func splitArchive(text string) (head, files string) {
	at := 0
	for line := range strings.Lines(text) {
		if _, ok := marker(line); ok {
			break
		}
		at += len(line)
	}
	return text[:at], text[at:]
}

func (s *Script) readFiles(n int, text string) error {
	s.Reloads = map[string][]File{}
	seen := map[string]int{}
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		body, after := splitArchive(rest)
		at := Line{statement.Statement{Text: line}, n}
		n, text = n+1+strings.Count(body, "\n"), after

		name, _ := marker(line)
		f := File{Text: body}
		name, f.Deleted = strings.CutSuffix(name, deletedMark)
		name, quoted := strings.CutSuffix(name, quotedMark)
		if quoted {
			f.Text = strings.ReplaceAll(strings.TrimPrefix(body, ">"), "\n>", "\n")
		}
		f.Path = strings.TrimPrefix(packfile.WrittenForm(name), "./")
		group, reload := "", strings.HasPrefix(f.Path, "@")
		if reload {
			group, f.Path, _ = strings.Cut(f.Path[1:], "/")
			if inner, ok := strings.CutPrefix(name, "@"+group+"/"); ok {
				f.Path = packfile.WrittenForm(inner)
			}
			group = textfile.Fold(group)
		}
		switch key := group + "\n" + f.Path; {
		case path.Ext(f.Path) == "" || strings.Contains(path.Ext(f.Path), " "):
			return s.At(at, statement.Unclear("this line starts a file, but names none; if it is a Lua comment, remove its last two dashes"))
		case !fs.ValidPath(f.Path) || reload && group == "":
			return s.At(at, statement.Unclear("a file's name is a path inside the pack, such as sets/test/t-1.toml or @name/sets/test/t-1.toml"))
		case seen[key] > 0 && reload && s.respells(group, f):
			continue
		case seen[key] > 0:
			return s.At(at, statement.Unclear("this file is already at line %d; keep one of the two", seen[key]))
		default:
			seen[key] = at.N
		}
		if reload {
			s.Reloads[group] = append(s.Reloads[group], f)
		} else {
			s.Files = append(s.Files, f)
		}
	}
	return nil
}

// respells reports whether a reload both holds a file and deletes it, which keeps the file. The first
// release wrote that for a file whose name on disk was not in its one form.
func (s *Script) respells(group string, f File) bool {
	files := s.Reloads[group]
	i := slices.IndexFunc(files, func(other File) bool { return other.Path == f.Path })
	return f.Deleted && !files[i].Deleted
}

// Reload finds the files that wait for the line `reload name`.
func (s *Script) Reload(name string) ([]File, error) {
	if files, ok := s.Reloads[strings.Trim(textfile.Fold(name), "@/")]; ok {
		return files, nil
	}
	if len(s.Reloads) == 0 {
		return nil, statement.Unclear("there are no files under @%s/ to reload", name)
	}
	return nil, statement.Unclear("there are no files under @%s/; the reloads are: %s", name, strings.Join(slices.Sorted(maps.Keys(s.Reloads)), ", "))
}

// AppendFiles writes files as part of a txtar archive, under a prefix such as "@r1/".
func AppendFiles(data []byte, prefix string, files []File) []byte {
	var archive txtar.Archive
	for _, f := range files {
		name, text := prefix+f.Path, f.Text
		if _, markers := splitArchive(text); f.Deleted {
			name += deletedMark
		} else if markers != "" {
			name, text = name+quotedMark, ">"+strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n>")
		}
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(text)})
	}
	return append(data, txtar.Format(&archive)...)
}

// FilesOf lists a pack's files, in the order of their paths.
func FilesOf(p *scripting.Pack) []File {
	all := (*loader.Pack)(p).Snapshot().All()
	files := make([]File, 0, len(all))
	for _, f := range all {
		if f.Fault == nil {
			files = append(files, File{Path: f.Path, Text: f.Text})
		}
	}
	slices.SortFunc(files, byPath)
	return files
}

// byPath is the order of a walk through the folders, in which "a/b" comes before "a-b".
func byPath(a, b File) int {
	i := 0
	for i < len(a.Path) && i < len(b.Path) && a.Path[i] == b.Path[i] {
		i++
	}
	rank := func(path string) int {
		switch {
		case i == len(path):
			return -2
		case path[i] == '/':
			return -1
		}
		return int(path[i])
	}
	return rank(a.Path) - rank(b.Path)
}

// sameText overlooks the line break with which an archive ends each file.
func sameText(a, b string) bool { return strings.TrimSuffix(a, "\n") == strings.TrimSuffix(b, "\n") }

// Amend gives the options and the files after a reload's changes. Files are in the order of their paths.
func Amend(o Options, files, changes []File) (Options, []File, error) {
	o.Sets, files = slices.Clip(o.Sets), slices.Clone(files)
	for _, f := range changes {
		switch i, found := slices.BinarySearchFunc(files, f, byPath); {
		case f.Deleted && found:
			files = slices.Delete(files, i, i+1)
		case f.Deleted:
		case f.Path == optionsFile:
			if err := o.addOptions(f.Text); err != nil {
				return o, nil, err
			}
		case found:
			files[i] = f
		default:
			files = slices.Insert(files, i, f)
		}
	}
	return o, files, nil
}

// Difference is the reload that turns one pack into another: the files that changed or went, and the
// options that were added.
func Difference(old, now []File, was, is Options) []File {
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	texts := make(map[string]string, len(old))
	for _, f := range old {
		texts[f.Path] = f.Text
	}
	var files []File
	for _, f := range now {
		if text, had := texts[f.Path]; !had || !sameText(text, f.Text) {
			files = append(files, f)
		}
		delete(texts, f.Path)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, File{Path: name, Deleted: true})
	}
	added := Options{Sets: is.Sets[min(len(was.Sets), len(is.Sets)):]}
	if is.Profile != was.Profile {
		added.Profile = is.Profile
	}
	if lines := added.Lines(); len(lines) > 0 {
		files = append(files, File{Path: optionsFile, Text: strings.Join(lines, "\n") + "\n"})
	}
	return files
}

// addOptions reads an optionsFile.
func (o *Options) addOptions(text string) error {
	for line := range strings.Lines(text) {
		st, err := statement.Parse(line, core.Judge)
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", optionsFile, err)
		case st.Kind == statement.Rules:
			o.Profile = st.Rest
		case st.Kind == statement.Setting:
			o.Sets = append(o.Sets, st.Rest)
		case st.Kind != statement.Comment:
			return statement.Unclear("%s holds only `rules` and `set` lines", optionsFile)
		}
	}
	return nil
}
