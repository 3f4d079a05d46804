package gamefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// RecordName stands for a file's name in the errors of a record.
const RecordName = "record"

// recordFormat is the version of the records that this release writes.
const recordFormat = 1

// ErrOtherPack matches the error of a record that was made with another pack.
var ErrOtherPack = errors.New("a record is restored with the pack that it was made with")

// Record is a game without its pack, as it is stored in JSON.
type Record struct {
	Format int      `json:"format"`
	Pack   string   `json:"pack"`            // its name
	Lines  []string `json:"lines"`           // the start and the moves, in the notation
	Picks  []string `json:"picks,omitempty"` // of an answer that is not whole
	Files  string   `json:"files,omitempty"` // after a reload, the packs that the lines were played by
}

// Marshal writes the record of a game that is played by this pack, unless [ReadRecord] would refuse it.
func (r Record) Marshal(pack *scripting.Pack) ([]byte, error) {
	r.Format, r.Pack = recordFormat, nameOf(pack)
	data, err := json.Marshal(r)
	if err == nil {
		err = CheckLimits(r.Lines, len(data))
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

// Text is the record's lines and files as a scenario.
func (r Record) Text() []byte { return []byte(strings.Join(r.Lines, "\n") + "\n" + r.Files) }

// ReadRecord reads a record that was made with this pack.
func ReadRecord(pack *scripting.Pack, data []byte) (r Record, err error) {
	if pack == nil {
		return r, errors.New("a record needs the pack that it was made with")
	} else if len(data) > MaxSize {
		return r, &Error{File: RecordName, Err: errTooLarge()}
	}
	var version struct{ Format int }
	if err = json.Unmarshal(data, &version); err == nil && version.Format > recordFormat {
		return r, fmt.Errorf("this record is in format %d, and this release of jutsu reads up to format %d; %w", version.Format, recordFormat, ErrNewer)
	} else if err == nil {
		strict := json.NewDecoder(bytes.NewReader(data))
		strict.DisallowUnknownFields()
		err = strict.Decode(&r)
	}
	switch {
	case err != nil:
		return r, fmt.Errorf("this is not the record of a game: %w", err)
	case r.Format < 1 || r.Pack == "" || len(r.Lines) == 0:
		return r, errors.New("this is not the record of a game: it lacks its format, its pack or its lines")
	case r.Pack != nameOf(pack):
		return r, fmt.Errorf("this record was made with the pack %q, and not with %q; %w", r.Pack, nameOf(pack), ErrOtherPack)
	}
	return r, nil
}

func nameOf(pack *scripting.Pack) string { return (*loader.Pack)(pack).Name() }

// RecordStart is the start of a record, whose pack brings the options.
func RecordStart(setup core.Setup) []string { return StartLines(Options{}, setup)[1:] }
