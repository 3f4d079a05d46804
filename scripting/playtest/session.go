package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

var (
	// ErrStale is the error of [Session.ApplyAt] when the game has moved on.
	ErrStale = errors.New("the game has moved on since that move was offered")
	// ErrScript matches a script's fault, which has been rewound and logged. The error also holds the
	// *core.Fault, unless that would give a hidden card away.
	ErrScript = errors.New("a script failed")
	// ErrJudgeOnly matches the error of a seat that asks for what is the Judge's.
	ErrJudgeOnly = errors.New("only the judge may do that")
)

// Config says how a session starts, and what it may touch.
type Config struct {
	A, B  core.DeckList // a deck that is left out is that of the setting play.decks
	Seed  uint64
	First core.Player

	Save string // the file that is saved after every move; "" is none
	Dir  string // the folder whose scenarios/ Capture writes into; "" is none

	// Notes are the host's own lines, such as who plays. A saved game keeps them, and Inspect reads them.
	Notes []string
	// Salvage, if it is not nil, lets Resume open a saved game with a line that does not replay, as one
	// may not after a ruling is corrected. The game goes on from the line before. Salvage gets the error,
	// and gives the file that takes the place of Save, so that the old one can be kept.
	Salvage func(cause error) (save string, err error)

	// Load reads the live pack for the line `reload`, and may pass last to scripting.Reuse. If it is nil,
	// the line uses the function that Watch is given.
	Load func(last *scripting.Pack) (*scripting.Pack, error)

	// Bots are the seats that no person plays. Undo steps over their moves.
	Bots []core.Player
	// Undo says when a seat may take moves back. The Judge always may.
	Undo UndoRule
	// Trusted lets a seat edit, reload, save, capture and read every fault, as the Judge does. It is
	// for players who sit at the host's own machine.
	Trusted bool
}

// Session is a live game.
type Session struct {
	mu  sync.Mutex
	cfg Config

	game    *core.Game
	pack    *edition
	waiting *edition // a reload that waits for the question to be answered
	source  source
	script  *gamefile.Script // what the session was opened from, for its `reload NAME`
	skim    *skim            // while a saved game is being opened with excerpts

	loading   sync.Mutex // held from a load until its reload, and taken before mu
	refused   *edition   // the live pack, while the position rules it out
	refusedAt int        // the version at which that was last tried
	pictures  map[string]picture
	recalled  bool // steps have games that forget would drop

	setup   core.Setup
	first   *edition // the pack at the start, on paper
	steps   []*step
	asked   undoRequest         // under UndoByConsent, while Status.UndoAsked stands
	undone  []undoing           // what redo can bring back, the latest last
	current *step               // of the line that is being played
	writers [2]statement.Writer // the answer so far, as the Judge and as its own player write it

	logs    [core.Judge + 1][]Entry
	logged  [core.Judge + 1][]int // for each entry, how many steps had begun
	status  [core.Judge + 1]Status
	version int
	saving  saving
	changed chan struct{}
	news    bool // something has happened that changed has not announced
}

// New starts a game from the shuffle.
func New(pack *scripting.Pack, cfg Config) (*Session, error) {
	if pack == nil {
		return nil, errors.New("a new game needs a pack")
	}
	setup, err := gamefile.WithDecks(pack, cfg.setup())
	if err != nil {
		return nil, err
	}
	game, err := pack.NewGame(setup)
	if err != nil {
		return nil, gamefile.Explain(pack, err)
	}
	s := newSession(pack, game, setup, cfg)
	s.source = sourceOf(pack)
	s.settle()
	return s, nil
}

func (c Config) setup() core.Setup { return core.Setup{A: c.A, B: c.B, Seed: c.Seed, First: c.First} }

func newSession(pack *scripting.Pack, game *core.Game, setup core.Setup, cfg Config) *Session {
	s := &Session{cfg: cfg, game: game, pack: newEdition(pack), setup: setup, script: &gamefile.Script{}, saving: saving{version: -1}, changed: make(chan struct{})}
	s.first, s.cfg.Bots, s.cfg.Notes = onPaper(s.pack.options, s.pack.files()), slices.Clone(cfg.Bots), slices.Clone(cfg.Notes)
	s.logEvents()
	return s
}

// Resume replays a saved game or any scenario, and then reloads pack, if that is not nil. The file
// says how the game starts, so the decks, Seed and First of cfg are not used. A question may be open
// at its end. A check that fails is logged, so that a failing test can be opened and looked at. A
// saved game that is also Config.Save is not written until the game moves on.
func Resume(ctx context.Context, file string, pack *scripting.Pack, cfg Config) (*Session, error) {
	data, err := gamefile.ReadFile(nil, file)
	if err != nil {
		return nil, err
	}
	outline := gamefile.OutlineOf(data)
	s, err := replay(ctx, file, data, outline, pack, cfg)
	if err != nil {
		return nil, err
	}
	s.markPast()
	if s.script.Start.Inline && pack != nil {
		if is := s.pack.Profile(); pack.Profile() != is && pack.Profile() != "standard" {
			s.tell(Entry{Kind: Notice, Text: fmt.Sprintf("this game keeps its own rules, %q", is)})
		}
		s.source.overlay = nil
		s.source.Sets = nil
		if own := s.pack.Overrides(); !slices.ContainsFunc(pack.Overrides(), func(set string) bool { return !slices.Contains(own, set) }) {
			s.source.Sets = pack.Overrides()
		}
		_ = s.reload(pack) // a refusal is in the log, and the game goes on with its own pack
	} else if pack == nil {
		s.source = sourceOf(s.pack.Pack)
	}
	s.resumedFrom(file, data, outline)
	s.settle()
	return s, nil
}

// Open plays a scenario's text as [Resume] does, but keeps a pack that is inline. What its start leaves
// out comes from cfg; with decks from neither, it starts from a position.
func Open(ctx context.Context, name string, text []byte, pack *scripting.Pack, cfg Config) (*Session, error) {
	cfg.Salvage = nil
	s, err := open(ctx, name, text, pack, cfg, new(cfg.setup()))
	if err != nil {
		return nil, err
	}
	s.settle()
	return s, nil
}

func open(ctx context.Context, name string, data []byte, base *scripting.Pack, cfg Config, host *core.Setup) (*Session, error) {
	script, err := gamefile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if s := openSkimming(ctx, script, base, cfg, host); s != nil {
		return s, nil
	}
	pack, err := script.Pack(&gamefile.Packs{}, base)
	if err != nil {
		return nil, err
	}
	return playScript(ctx, script, pack, base, cfg, host, nil)
}

// playScript plays a script's lines, starting with pack. k may be nil.
func playScript(ctx context.Context, script *gamefile.Script, pack, base *scripting.Pack, cfg Config, host *core.Setup, k *skim) (_ *Session, err error) {
	if host != nil && len(host.A.Cards)+len(host.B.Cards) > 0 {
		if *host, err = gamefile.WithDecks(pack, *host); err != nil {
			return nil, err
		}
	}
	setup, err := script.Setup(pack, host)
	if err != nil {
		return nil, err
	}
	game, err := script.NewGame(pack, setup)
	if err != nil {
		return nil, err
	}
	s := newSession(pack, game, setup, cfg)
	if s.skim = k; k != nil {
		s.pack, s.first = k.first, onPaper(k.first.options, k.first.files())
	}
	if s.script, s.source = script, sourceOf(pack); base != nil {
		s.source = sourceOf(base)
	}
	if !script.Start.Inline {
		s.source.overlay = script.Files
	}
	script.MarkWhole(false)
	for _, l := range script.Lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		_, err := s.play(core.Judge, &l.Statement)
		if errors.Is(err, statement.ErrCheck) && k == nil && cfg.Salvage == nil {
			s.record(core.Judge, Entry{Kind: Notice, Text: fmt.Sprintf("%s:%d: `%s` fails: %v", script.Name, l.N, l.Text, err)})
		} else if err != nil {
			failure := script.At(l, err)
			if errors.Is(err, core.ErrIllegal) {
				failure.Note = statement.Situation(s.game.View(core.Judge))
			}
			return nil, failure
		}
		s.takeWaiting()
	}
	s.fixGivens()
	return s, nil
}

// change runs work under the lock, and then all that follows any change.
func (s *Session) change(work func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.settle()
	return work()
}

func (s *Session) settle() {
	s.takeWaiting()
	s.retryRefused()
	if s.recalled {
		s.forget()
	}
	s.autosave()
	if s.news {
		close(s.changed)
		s.changed, s.news = make(chan struct{}), false
	}
}

// moved notes that the position has changed.
func (s *Session) moved() {
	s.version++
	s.news = true
	s.setStatus(func(st *Status) { st.Fault, st.UndoAsked = nil, nil })
}

// seat is a viewer that the logs know: anyone unknown is Nobody.
func seat(p core.Player) core.Player {
	if p > core.Judge {
		return core.Nobody
	}
	return p
}

// Read calls read with the game as a viewer may know it. The view must not be kept, and read must not
// call the session.
func (s *Session) Read(viewer core.Player, read func(core.View)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	read(s.game.View(seat(viewer)))
}

// Spell writes a legal move in the notation, as a viewer may. Inside Read, use notation.Spell.
func (s *Session) Spell(viewer core.Player, m core.Move) (line string) {
	s.Read(viewer, func(v core.View) { line = statement.Spell(v, m) })
	return line
}

// Version grows with each change of the position: a move, a pick, an edit, an undo or a reload.
func (s *Session) Version() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.version
}

// Changed is closed at the next change of the position, the log or the status. Take it before
// reading them, so that no change is missed.
func (s *Session) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

// Pack is the pack that the game is played by.
func (s *Session) Pack() *scripting.Pack {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pack.Pack
}
