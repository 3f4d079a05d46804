package memo

import (
	"crypto/sha256"
	"sync/atomic"
)

// Key is a digest of all that a result depends on, beside its own file.
type Key [sha256.Size]byte

// Recent holds the results for the last two keys, since a game with options of its own builds each
// pack twice. The zero Recent is empty, and goroutines share it.
type Recent[T any] struct {
	newer, older atomic.Pointer[result[T]]
}

type result[T any] struct {
	key   Key
	value T
}

// Get is the result for a key, if it is still there.
func (r *Recent[T]) Get(key Key) (value T, ok bool) {
	for _, held := range [...]*result[T]{r.newer.Load(), r.older.Load()} {
		if held != nil && held.key == key {
			return held.value, true
		}
	}
	return value, false
}

// Put keeps a result, which must not change afterwards.
func (r *Recent[T]) Put(key Key, value T) {
	last := r.newer.Swap(&result[T]{key, value})
	if last != nil && last.key != key {
		r.older.Store(last)
	}
}
