package loader

import (
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/apidoc"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// EditorFiles are the hidden files that, at the top of the pack's folder, let an editor complete and
// check its scripts and TOML: LuaCATS stubs for lua-language-server, and JSON schemas for Taplo.
// They know what every rule script declares, optional ones included. Their names and contents may
// change in any release.
func (p *Pack) EditorFiles() fs.FS {
	described := apidoc.Pack{Books: p.everyBook(), Format: format}
	for _, s := range settings {
		described.Settings = append(described.Settings, apidoc.Setting{Key: s.key, Standard: s.standard, Low: s.low, High: s.high, Words: s.words})
	}
	files := fstest.MapFS{}
	for name, data := range apidoc.EditorFiles(described) {
		files[name] = &fstest.MapFile{Data: data, Mode: 0o644}
	}
	return files
}

// everyBook is what the rule scripts declare under each profile, and with each optional script alone.
func (p *Pack) everyBook() []*effect.Book {
	books := []*effect.Book{p.book}
	for _, name := range p.Profiles() {
		o := p.origin
		o.profile = name
		books = append(books, build(o, rulesOnly).book)
	}
	for _, f := range p.files.Of(packfile.OptionalScript) {
		books = append(books, p.withScripts([]string{f.Name}, rulesOnly).book)
	}
	return slices.DeleteFunc(books, func(b *effect.Book) bool { return b == nil })
}
