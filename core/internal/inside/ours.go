package inside

import "github.com/jutsu/jutsu/core/internal/random"

// Ours is embedded in the bots of package bot, none of which reads a game's events.
type Ours struct{}

func (Ours) ours() {}

// ReadsNoEvents reports whether a Chooser is one of ours.
func ReadsNoEvents(chooser any) bool {
	_, ours := chooser.(interface{ ours() })
	return ours
}

// Die is embedded in a Chooser that does nothing but take the move at the place that Below gives. The kernel
// may roll it in the Chooser's stead.
type Die struct{ random.Source }

func (d *Die) die() *random.Source { return &d.Source }

// DieOf is a Chooser's Die, or nil.
func DieOf(chooser any) *random.Source {
	if c, ok := chooser.(interface{ die() *random.Source }); ok {
		return c.die()
	}
	return nil
}
