package scripting

import (
	"io/fs"

	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// Load reads the pack at the root of fsys. The error is [Diagnostics], warnings included.
func Load(fsys fs.FS, opts ...Option) (*Pack, error) { return loaded(loader.Load(fsys, gather(opts))) }

// LoadDir is [Load] for a folder on disk. No path or link leads out of the folder.
func LoadDir(dir string, opts ...Option) (*Pack, error) {
	return loaded(loader.LoadDir(dir, gather(opts)))
}

// IsPack reports whether fsys looks like a pack: it has rules/standard.toml, or a card in sets/.
func IsPack(fsys fs.FS) bool { return packfile.IsPack(fsys) }

// Check lists all that is wrong with a pack, each finding once. Beyond what [Load] finds, every
// other profile and every optional rule script must load, the decks of play.decks must exist, and
// each deck in decks/ must be legal under some profile. It warns of a picture that cannot be read.
func Check(fsys fs.FS, opts ...Option) Diagnostics {
	return Diagnostics(loader.Check(fsys, gather(opts)))
}

func loaded(p *loader.Pack, err error) (*Pack, error) { return (*Pack)(p), public(err) }
