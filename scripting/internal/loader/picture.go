package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

const maxPicture = 16 << 20

// pictureEndings are those of formats that a browser shows and that cannot hold a program.
var pictureEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"}

// readImage takes a path from the top of the pack or from the card's own folder. The file need not
// exist, since a saved game carries no pictures.
func (r *cardReader) readImage(e tomlfile.Entry) {
	typed, ok := r.text(e)
	if !ok || typed == "" {
		return
	}
	image := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	if strings.HasPrefix(image, "../") {
		image = path.Join(path.Dir(r.card.file.Path), image)
	}
	switch {
	case !fs.ValidPath(image) || strings.Contains(image, ":"):
		r.fault(e.Line, fmt.Sprintf("the image %s is outside the pack", spell(typed)), `copy it into the pack, and write its path: "art/kakashi.png"`)
	case !slices.Contains(pictureEndings, strings.ToLower(path.Ext(image))):
		r.fault(e.Line, fmt.Sprintf("the image %s is not a picture", spell(typed)), "its name must end in one of "+strings.Join(pictureEndings, " "))
	default:
		r.Image = image
	}
}

// picturePaths lists where the card's picture may be stored, the likeliest first.
func (c *card) picturePaths() []string {
	var paths []string
	for _, dir := range []string{path.Dir(c.file.Stored), path.Dir(c.file.Path), "."} {
		for _, image := range packfile.Spellings(path.Join(dir, c.Image)) {
			if !slices.Contains(paths, image) {
				paths = append(paths, image)
			}
		}
	}
	return paths
}

// Picture reads the file that a card's `image` names, as it is now. It never reads outside the
// pack and its overlays. If there is no such card or picture, the error matches [fs.ErrNotExist].
func (p *Pack) Picture(cardID string) ([]byte, error) {
	c := p.card(cardID)
	if c == nil || c.Image == "" {
		return nil, fmt.Errorf("no picture for the card %q: %w", cardID, fs.ErrNotExist)
	}
	for _, borrow := range slices.Backward(p.layers) {
		for _, name := range c.picturePaths() {
			var data []byte
			var err error
			if closed := borrow(func(fsys fs.FS) { data, err = packfile.ReadFile(fsys, name, maxPicture) }); closed != nil {
				return nil, closed
			}
			if err == nil {
				return data, nil
			}
			if !errors.Is(err, fs.ErrNotExist) {
				return nil, fmt.Errorf("cannot read the picture %s: %w", name, err)
			}
		}
	}
	return nil, fmt.Errorf("cannot read the picture %s: %w", c.Image, fs.ErrNotExist)
}

// PictureFile is the state of a card's picture.
type PictureFile struct {
	Image string // as the card gives it
	Stamp string // changes with the file, and is "" if there is none
}

// PictureFiles looks at the picture of each card that names one, by the card's id. It reads none.
func (p *Pack) PictureFiles() map[string]PictureFile {
	files := map[string]PictureFile{}
	for _, borrow := range slices.Backward(p.layers) {
		_ = borrow(func(fsys fs.FS) { // a folder that has gone has no pictures
			for _, c := range p.cards {
				if c.Image != "" && files[c.ID].Stamp == "" {
					files[c.ID] = PictureFile{c.Image, firstStamp(fsys, c.picturePaths())}
				}
			}
		})
	}
	return files
}

func firstStamp(fsys fs.FS, names []string) string {
	for _, name := range names {
		if info, err := fs.Stat(fsys, name); err == nil {
			return packfile.StampOf(info).String()
		}
	}
	return ""
}
