package luahost

import (
	"sync"

	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// Source is a script's text.
type Source struct{ Path, Text string }

// compiled is all that depends on a script's text alone.
type compiled struct {
	chunk  *sandbox.Chunk
	facts  *lint.Facts
	faults []*sandbox.Fault
}

// Cache shares compiled scripts between the packs that descend from one load. Goroutines share it.
type Cache struct {
	mu sync.Mutex
	// latest holds a few versions of each file, newest last, so that an evening of edits does not pile up.
	latest map[string][]version
}

type version struct {
	text string
	*compiled
}

const versionsKept = 8

// NewCache returns an empty cache.
func NewCache() *Cache { return &Cache{latest: map[string][]version{}} }

// Prepare compiles a script ahead of its use.
func (c *Cache) Prepare(src Source) { c.compile(src) }

func (c *Cache) compile(src Source) *compiled {
	c.mu.Lock()
	versions := c.latest[src.Path]
	c.mu.Unlock()
	for _, v := range versions {
		if v.text == src.Text {
			return v.compiled
		}
	}
	tree, chunk, faults := sandbox.Translate(src.Path, src.Text)
	result := &compiled{chunk: chunk, faults: faults}
	if len(faults) == 0 {
		result.facts = lint.Scan(src.Path, tree, chunk.Globals())
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	versions = c.latest[src.Path]
	kept := versions[max(len(versions)-versionsKept+1, 0):]
	c.latest[src.Path] = append(kept[:len(kept):len(kept)], version{src.Text, result})
	return result
}
