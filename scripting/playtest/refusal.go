package playtest

import (
	"errors"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

var errHiddenCause = errors.New("a hidden card stands in the way; the judge's view says more")

// refuse logs why a pack does not load, which has nothing to do with the position and so is no secret.
func (s *Session) refuse(err error) error {
	s.refused = nil
	return s.logRefusal(func(core.Player) error { return err })
}

// refuseHere logs why the position rules a pack out, as far as each viewer may know it.
func (s *Session) refuseHere(next *edition, err error) error {
	if next.fromHost {
		s.refused, s.refusedAt = next, s.version
	}
	return s.logRefusal(func(viewer core.Player) error { return s.obstacle(viewer, s.game, next, err) })
}

// logRefusal tells each viewer their reason, once for as long as it stands.
func (s *Session) logRefusal(reason func(viewer core.Player) error) error {
	for viewer := range core.Judge + 1 {
		e, err := Entry{Kind: ReloadRefused, Text: "the reload is refused, and the game goes on with the last good pack"}, reason(viewer)
		if found, ok := errors.AsType[scripting.Diagnostics](err); ok {
			e.Diagnostics = slices.DeleteFunc(slices.Clone(found), func(d scripting.Diagnostic) bool { return d.Warning })
		} else {
			e.Details = []string{err.Error()}
		}
		if last := s.status[viewer].Refused; last == nil || last.String() != e.clean().String() {
			s.status[viewer].Refused = new(s.record(viewer, e))
		}
	}
	return &statement.Rejected{Err: reason(core.Judge)}
}

// obstacle is the error of reloading game, without the cards that a viewer does not know.
func (s *Session) obstacle(viewer core.Player, game *core.Game, next *edition, err error) error {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		if !fault.KnownTo(viewer) && !s.privileged(viewer) {
			return errHiddenCause
		}
		return scripting.Diagnostics{next.Explain(fault)}
	}
	lack, ok := errors.AsType[*core.ReloadError](err)
	if !ok || s.privileged(viewer) {
		return err
	}
	known := knownCards(game.View(viewer))
	if viewer <= core.B {
		for _, e := range [...]core.DeckList{s.setup.A, s.setup.B}[viewer].Cards {
			known = append(known, e.ID)
		}
	}
	isHidden := func(word string) bool {
		d := game.Rulebook().Card(word)
		return d != nil && d.ID == word && !slices.Contains(known, word)
	}
	missing := slices.DeleteFunc(slices.Clone(lack.Missing), func(what string) bool { return slices.ContainsFunc(strings.Fields(what), isHidden) })
	if len(missing) == 0 {
		return errHiddenCause
	}
	return &core.ReloadError{Missing: missing}
}

// retryRefused takes the live pack as soon as the position allows it.
func (s *Session) retryRefused() {
	next := s.refused
	if next == nil || s.refusedAt == s.version || statement.Asking(s.game) {
		return
	}
	s.refusedAt = s.version
	if s.game.Clone().Reload(next.Rulebook()) == nil && s.offer(next) == nil {
		s.source.Options = gamefile.OptionsOf(s.source.live)
	}
}
