package playtest

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// source is the pack as the host last offered it, and what the game lays on top.
type source struct {
	live             *scripting.Pack
	gamefile.Options                 // the host's, so that a change to them can be told from the game's own
	overlay          []gamefile.File // a scenario's files
}

func sourceOf(pack *scripting.Pack) source {
	return source{live: pack, Options: gamefile.OptionsOf(pack)}
}

// fit gives a host's pack the game's own profile, overrides and files.
func fit(pack *scripting.Pack, o gamefile.Options, overlay []gamefile.File) (*scripting.Pack, error) {
	if has := pack.Overrides(); len(has) <= len(o.Sets) && slices.Equal(has, o.Sets[:len(has)]) {
		return gamefile.Lay(pack, gamefile.Options{Profile: o.Profile, Sets: o.Sets[len(has):]}, overlay)
	}
	return gamefile.Load(o, append(gamefile.FilesOf(pack), overlay...), pack)
}

// Reload goes on with another pack, and logs what changed. The game's overrides stay, and any that are
// new in this pack go on top. While a question is open the reload waits, and the log says so. If it is
// refused, the error is logged too, and the last good pack stays. A pack that only the position rules
// out is taken as soon as the position allows.
func (s *Session) Reload(pack *scripting.Pack) error {
	if pack == nil {
		return errors.New("a reload needs a pack")
	}
	return s.change(func() error { return s.reload(pack) })
}

func (s *Session) reload(pack *scripting.Pack) error {
	o, was, is := gamefile.OptionsOf(cmp.Or(s.waiting, s.pack).Pack), s.source.Options, gamefile.OptionsOf(pack)
	if is.Profile != was.Profile {
		o.Profile = is.Profile
	}
	same := 0
	for same < min(len(was.Sets), len(is.Sets)) && was.Sets[same] == is.Sets[same] {
		same++
	}
	o.Sets = append(o.Sets, is.Sets[same:]...)
	s.source.live = pack
	fitted, err := fit(pack, o, s.source.overlay)
	if err != nil {
		return s.refuse(err)
	}
	next := newEdition(fitted)
	next.fromHost = true
	if err = s.offer(next); err == nil {
		s.source.Options = is
	}
	return err
}

// Reload is the line `reload NAME`.
func (t table) Reload(name string) error {
	files, err := t.script.Reload(name)
	if err != nil {
		return err
	}
	next, err := t.skim.next(cmp.Or(t.waiting, t.pack), files)
	if err != nil {
		return t.refuse(err)
	}
	if err = t.offer(next); err == nil && !t.script.Start.Inline {
		t.source.overlay = slices.Concat(t.source.overlay, files)
	}
	return err
}

// offer takes a pack that has loaded: now, or once the open question is answered.
func (s *Session) offer(next *edition) error {
	s.refused = nil
	switch {
	case len(s.pack.difference(next)) == 0:
		if s.status[core.Judge].Refused != nil || s.waiting != nil {
			s.tell(Entry{Kind: Reloaded, Text: "the files match the game's pack again, so nothing changes"})
		}
		from, _ := s.span(len(s.steps))
		for _, st := range s.steps[from:] {
			st.pack = next
		}
		s.pack = next
		s.setWaiting(nil)
	case statement.Asking(s.game):
		if s.waiting == nil || len(s.waiting.difference(next)) > 0 {
			s.setWaiting(next)
		}
	default:
		s.setWaiting(nil)
		if err := s.swap(next, "the pack is reloaded"); err != nil {
			return err
		}
	}
	s.setStatus(func(st *Status) { st.Refused = nil })
	return nil
}

// swap makes a reload a step of the game.
func (s *Session) swap(next *edition, headline string) error {
	before, fault := s.game.Clone(), s.standing()
	if err := s.game.Reload(next.Rulebook()); err != nil {
		return s.refuseHere(next, err)
	}
	s.steps = append(s.steps, &step{game: before, pack: s.pack, reload: s.pack.difference(next)})
	e := Entry{Kind: Reloaded, Text: headline, Details: next.changes(s.pack)}
	if len(e.Details) == 0 {
		e.Text += ", with no change to this game"
	}
	s.pack = next
	s.moved()
	s.tell(e)
	s.logEvents()
	if fault != nil && next.fromHost {
		s.uphold(fault)
	}
	s.forget()
	return nil
}

// setWaiting announces a reload that waits. With nil, none does.
func (s *Session) setWaiting(next *edition) {
	var notice *Entry
	if s.waiting = next; next != nil {
		notice = new(s.tell(Entry{Kind: ReloadWaits, Text: "a reload waits until the question is answered", Details: next.changes(s.pack)}))
	}
	s.setStatus(func(st *Status) { st.Waiting = notice })
}

func (s *Session) takeWaiting() {
	if next := s.waiting; next != nil && !statement.Asking(s.game) {
		s.setWaiting(nil)
		_ = s.swap(next, "the pack is reloaded") // a refusal is in the log
	}
}
