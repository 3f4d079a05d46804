package playtest

import (
	"maps"
	"slices"

	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// picture is a card's picture as it was last looked at.
type picture struct {
	loader.PictureFile
	version int
}

// PictureVersion grows each time that [Session.Watch] or the line `reload` finds a card's picture
// changed. A page puts it in the picture's address, so that the browser asks again.
func (s *Session) PictureVersion(cardID string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pictures[cardID].version
}

// lookAtPictures announces the pictures whose files have changed. The caller holds s.loading.
func (s *Session) lookAtPictures() {
	files := (*loader.Pack)(s.Pack()).PictureFiles()
	s.mu.Lock()
	defer s.mu.Unlock()
	now := make(map[string]picture, len(files))
	var changed []string
	for _, id := range slices.Sorted(maps.Keys(files)) {
		was, known := s.pictures[id]
		is := picture{files[id], was.version}
		if known && was.Image == is.Image && was.Stamp != is.Stamp {
			is.version++
			changed = append(changed, id+": "+is.Image)
		}
		now[id] = is
	}
	if s.pictures = now; len(changed) > 0 {
		s.tell(Entry{Kind: Reloaded, Text: "the pictures are reloaded", Details: changed})
		s.settle()
	}
}
