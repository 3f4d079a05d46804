package tabletop

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
)

const note = "Made by jutsu export"

var kind = outfile.Marked("a saved object from `jutsu export`", `"Note": "`+note+`"`)

// Export is one saved object with its pictures.
type Export struct {
	Dir     string
	Name    string
	BaseURL *url.URL // where the pictures will be hosted, or nil if they stay in Dir
	// IsDeck sets the Leader and the other cards that are not shuffled in beside the deck.
	IsDeck bool
	Faces  []*cardface.Face
}

// File is the path of the saved object.
func (e Export) File() string { return filepath.Join(e.Dir, e.stem()+".json") }

// stem is the name as any file system and any address takes it.
func (e Export) stem() string {
	words := strings.FieldsFunc(e.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	if len(words) == 0 {
		return "cards"
	}
	return strings.Join(words, "-")
}

// Write makes the folder and its files, and lists the pictures. The saved object comes last, so it
// never names a picture that is not there.
func (e Export) Write(ctx context.Context) (pictures []string, err error) {
	if err := os.MkdirAll(e.Dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s: %w", e.Dir, errors.Unwrap(err))
	}
	if err := outfile.Check(e.File(), kind); err != nil {
		return nil, err
	}
	store := func(stem string, file []byte) (string, error) {
		digest := sha256.Sum256(file)
		name, err := outfile.Create(filepath.Join(e.Dir, fmt.Sprintf("%s-%x", stem, digest[:4])), ".jpg", file)
		if err != nil {
			return "", err
		}
		pictures = append(pictures, name)
		return e.address(name)
	}

	g := gridFor(len(e.Faces))
	drawn, err := g.sheets(ctx, e.Faces)
	if err != nil {
		return nil, err
	}
	file, err := drawBack()
	if err != nil {
		return nil, err
	}
	backURL, err := store("back", file)
	if err != nil {
		return nil, err
	}
	var sheets []customSheet
	for i, file := range drawn {
		faceURL, err := store(fmt.Sprintf("%s-%d", e.stem(), i+1), file)
		if err != nil {
			return nil, err
		}
		rows := g.rows(min(perSheet, len(e.Faces)-i*perSheet))
		sheets = append(sheets, customSheet{FaceURL: faceURL, BackURL: backURL, NumWidth: g.columns, NumHeight: rows, BackIsHidden: true})
	}
	if file, err = json.MarshalIndent(savedObject{note, e.Name, e.objects(sheets)}, "", "  "); err != nil {
		return nil, err
	}
	return pictures, outfile.Write(e.File(), kind, append(file, '\n'))
}

// address is where the game finds a picture. It reads what follows file:/// as a plain path, so that
// is not escaped.
func (e Export) address(picture string) (string, error) {
	if e.BaseURL != nil {
		return e.BaseURL.JoinPath(filepath.Base(picture)).String(), nil
	}
	path, err := filepath.Abs(picture)
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/"), err
}
