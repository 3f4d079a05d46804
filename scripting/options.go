package scripting

import (
	"io/fs"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// Option changes how a pack loads.
type Option func(*options)

type options loader.Options

func gather(opts []Option) loader.Options {
	var o options
	for _, apply := range opts {
		if apply != nil {
			apply(&o)
		}
	}
	return loader.Options(o)
}

// Profile picks the rules of rules/NAME.toml. The default is "standard", and "" changes nothing.
func Profile(name string) Option {
	return func(o *options) {
		if name := strings.TrimSpace(name); name != "" {
			o.Profile = name
		}
	}
}

// Set overrides settings and cards, each with KEY=VALUE. A later one wins.
//
//	deck.copies=4    combat.targets=any    scripts=["strike-back"]    house.hand_limit=7
//	N-009.pow=6      N-009.support.chakra=2      N-009.values.life=3
//
// VALUE is TOML, or else plain words. A bad assignment gives an error that matches [ErrBadSetting].
func Set(assignments ...string) Option {
	return func(o *options) {
		for _, a := range assignments {
			o.Assignments = append(o.Assignments, strings.TrimSpace(a))
		}
	}
}

// Overlay lays files over the pack. Each replaces the file at the same path, or adds to the pack.
// A later overlay lies on top of an earlier one.
func Overlay(fsys fs.FS) Option {
	return func(o *options) { o.Overlays = append(o.Overlays, fsys) }
}

// Reuse makes a load after an edit quick. It takes over the work that an earlier pack did on each file
// that has not changed, and gives the same pack as a load without it. Nil changes nothing.
func Reuse(earlier *Pack) Option {
	return func(o *options) { o.Earlier = earlier.inner() }
}
