package statement

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

const none = "none"

// maxTrials bounds the search for what a line means, beside one trial for each of its items.
const maxTrials = 2_000

// longAnswer is the most items that are searched from the first.
var longAnswer = 8

// answer finds the picks that a `choose` line stands for, by trying them on copies of the game.
type answer struct {
	viewer, player core.Player
	first          core.Question
	whole          bool // every named target is answered by this line
	anyOrder       bool

	found   [][]core.Move
	keys    []string
	seen    map[string]bool
	trials  int
	failure error // of the attempt that got furthest
	reached int
}

func readAnswer(g *core.Game, viewer core.Player, st *Statement, text string) ([]core.Move, error) {
	v := g.View(viewer)
	q, open := v.Question()
	options := newMenu(v)
	if !open || q.Player != st.Player {
		if viewer == core.Judge {
			if err := checkItems(options, text); err != nil {
				return nil, err
			}
		}
		return nil, v.Why(core.Move{Player: st.Player, Kind: core.Done})
	}
	items, err := itemsOf(options, text)
	if err != nil {
		return nil, err
	}
	a := &answer{viewer: viewer, player: st.Player, first: q, whole: st.Whole, reached: -1, trials: -len(items)}
	a.search(g, items)
	if len(a.found) == 0 && q.Continues && len(items) > 1 {
		a.anyOrder, a.whole = true, true
		a.search(g, items)
	}
	switch len(a.found) {
	case 0:
		// A typo anywhere in the line comes before the rules' refusal.
		if err := checkItems(options, text); err != nil {
			return nil, err
		}
		return nil, a.failure
	case 1:
		return a.found[0], nil
	}
	return nil, a.ambiguity(g, text)
}

// itemsOf divides an answer at its commas, unless it is one option whose label holds some.
func itemsOf(options *menu, text string) ([]string, error) {
	if (options.q.Kind != core.TriggerQuestion || !strings.Contains(text, ",")) && len(options.named(text)) > 0 {
		return []string{text}, nil
	}
	return readList(options.v.Rulebook(), text)
}

// checkItems reports an item that could answer no question: a typo, or a card that is nowhere.
func checkItems(options *menu, text string) error {
	v, q, all := options.v, options.q, newPool(options.v, everyRef(options.v))
	items, err := itemsOf(options, text)
	for _, item := range slices.Compact(items) {
		if item == none || item == "yes" || item == "no" || len(options.named(item)) > 0 || namesMode(v.Rulebook(), item) {
			continue
		}
		// A number out of range, or one that nobody asks for, is for the rules to refuse.
		if wholeNumber.MatchString(item) && (q.Kind == core.NumberQuestion || q.Prompt == "" && len(q.Options) == 0) {
			continue
		}
		p, err := readPhrase(v, item)
		if err != nil && q.Kind == core.NumberQuestion {
			return Unclear("%s is not a number; write one from %s to %s", quote(item), q.Options[0].Label, q.Options[len(q.Options)-1].Label)
		}
		if err != nil && len(q.Options) > 0 {
			var labels []string
			for i := range q.Options {
				labels = append(labels, options.spell(i))
			}
			return unknown("an answer to this question", item, labels)
		}
		if err == nil && len(all.find(p)) == 0 {
			_, err = p.anywhere(v)
		}
		if err != nil {
			return err
		}
	}
	return err
}

func namesMode(book *core.Rulebook, item string) bool {
	return slices.ContainsFunc(book.Abilities(), func(a *core.Ability) bool {
		return slices.ContainsFunc(a.Modes, func(mode string) bool { return textfile.Fold(mode) == item })
	})
}

// trial is an answer in the making.
type trial struct {
	game  *core.Game
	picks []core.Move
	parts []int // for each pick, which of the named targets it is for
	part  int
	open  bool // the question, or the next of its named targets, is still asked
}

func (a *answer) search(g *core.Game, items []string) {
	a.seen, a.trials = map[string]bool{}, -len(items)
	a.extend(a.skim(g, items))
}

// skim makes, on one copy of the game, the first picks that need no search because their items mean one thing
// each. It is the short cut for long answers, and leaves their end to extend.
func (a *answer) skim(g *core.Game, items []string) (_ trial, left []string) {
	t := trial{game: g, open: true}
	if len(items) <= longAnswer || a.first.Continues {
		return t, items
	}
	t.game = g.Clone()
	v := t.game.View(a.viewer)
	for o := newOffer(v); len(items) > 1 && v.Picks()+1 < a.first.Max; items = items[1:] {
		m, ok := o.only(items[0])
		if !ok {
			break
		}
		if t.game.Apply(m) != nil || v.Picks() == 0 { // the question has closed early
			return a.replay(g, t.picks), items
		}
		t.picks, t.parts, o = append(t.picks, m), append(t.parts, 0), o.after(v, m)
	}
	return t, items
}

// replay is the trial after some picks that leave the question open.
func (a *answer) replay(g *core.Game, picks []core.Move) trial {
	t := trial{game: g.Clone(), picks: picks, parts: make([]int, len(picks)), open: true}
	for _, m := range picks {
		_ = t.game.Apply(m) // it has been made before
	}
	return t
}

func (a *answer) fail(t trial, err error) {
	if len(t.picks) > a.reached && !a.anyOrder {
		a.failure, a.reached = err, len(t.picks)
	}
}

func (a *answer) pick(t trial, m core.Move) trial {
	a.trials++
	before, _ := t.game.View(a.viewer).Question()
	next := trial{game: t.game.Clone(), picks: append(slices.Clip(t.picks), m), parts: append(slices.Clip(t.parts), t.part), part: t.part}
	if next.game.Apply(m) != nil {
		return next // a script's fault ends the answer, and is met again when the line is played
	}
	q, open := next.game.View(a.viewer).Question()
	if next.open = open && len(q.Picked) > 0; !next.open {
		next.part++
		next.open = open && before.Continues && q.Kind == core.TargetQuestion && q.Player == a.player && q.Ability == before.Ability
	}
	return next
}

func (a *answer) extend(t trial, items []string) {
	state := a.key(t) + strings.Join(items, ",")
	switch {
	case len(a.found) > 1 || a.trials > maxTrials || a.seen[state]:
		return
	case len(items) == 0:
		a.finish(t)
		return
	case !t.open:
		a.fail(t, &core.Refusal{Code: "bad_choice", Reason: fmt.Sprintf("the answer is complete before %s: %s", quote(items[0]), a.first.Prompt)})
		return
	}
	a.seen[state] = true
	v := t.game.View(a.viewer)
	q, _ := v.Question()
	had, o := len(a.found), newOffer(v)
	for i, item := range items {
		if i > 0 && (!a.anyOrder || len(a.found) > had) {
			break
		}
		picks, err := a.picksFor(o, item)
		if err != nil {
			a.fail(t, err)
		}
		for _, m := range picks {
			if len(a.found) <= 1 && a.trials <= maxTrials {
				a.extend(a.pick(t, m), slices.Delete(slices.Clone(items), i, i+1))
			}
		}
	}
	if done := (core.Move{Player: a.player, Kind: core.Done}); len(a.found) == had && q.Continues && slices.Contains(v.Moves(), done) {
		reached, failure := a.reached, a.failure
		a.extend(a.pick(t, done), items)
		if failure != nil {
			a.reached, a.failure = reached, failure
		}
	}
}

// finish ends an answer that has no items left. An order may leave out its forced last item.
func (a *answer) finish(t trial) {
	for t.open {
		v := t.game.View(a.viewer)
		q, _ := v.Question()
		last := core.Move{Player: a.player, Kind: core.Done}
		if len(q.Picked) == 0 && !a.whole {
			break
		}
		if moves := v.Moves(); a.ordered() && len(moves) == 1 {
			last = moves[0]
		}
		if err := v.Why(last); err != nil {
			a.fail(t, err)
			return
		}
		t = a.pick(t, last)
	}
	if key := a.key(t); !slices.Contains(a.keys, key) {
		a.found, a.keys = append(a.found, t.picks), append(a.keys, key)
	}
}

func (a *answer) ordered() bool {
	return a.first.Kind == core.OrderQuestion || a.first.Kind == core.TriggerQuestion
}

// key is the same for two trials that pick the same cards for the same purposes.
func (a *answer) key(t trial) string {
	picks := make([]string, len(t.picks))
	for i, m := range t.picks {
		picks[i] = fmt.Sprint(t.parts[i], uint8(m.Kind), uint8(m.Card.Owner), m.Card.Zone, m.Card.Index, m.Option, ";")
	}
	if !a.ordered() {
		slices.Sort(picks)
	}
	return strings.Join(picks, "")
}

// picksFor lists the different legal picks that an item can mean, or says why there is none.
func (a *answer) picksFor(o *offer, item string) ([]core.Move, error) {
	v, q := o.v, o.options().q
	m := core.Move{Player: a.player, Kind: core.ChooseOption, Option: -1}
	var picks, refused []core.Move
	named := o.options().named(item)
	for _, i := range o.options().firsts(named, len(named)) {
		m.Option = int32(i)
		picks = append(picks, m)
	}
	switch {
	case len(picks) > 0:
		return picks, nil
	case len(named) > 0:
		m.Option = int32(named[0])
		return nil, v.Why(m)
	case item == none:
		m = core.Move{Player: a.player, Kind: core.Done}
		if len(q.Picked) > len(a.first.Picked) && !q.Continues {
			return nil, Unclear("`none` is a whole answer, and is not listed with cards")
		}
		if err := v.Why(m); err != nil {
			return nil, err
		}
		return []core.Move{m}, nil
	}
	p, isCard, _ := findPhrase(v, item)
	if !isCard || len(q.Options) > 0 {
		return nil, v.Why(m)
	}
	offered := o.cards(core.ChooseCard)
	for _, r := range offered.refsOf(offered.firsts(offered.find(p), len(offered.refs))) {
		picks = append(picks, core.Move{Player: a.player, Kind: core.ChooseCard, Card: r})
	}
	if len(picks) > 0 {
		return picks, nil
	}
	cards, err := p.anywhere(v)
	if err != nil {
		return nil, err
	}
	// A card that is already picked says the most about why the item finds no other.
	for _, r := range cards {
		if m := (core.Move{Player: a.player, Kind: core.ChooseCard, Card: r}); len(refused) == 0 || slices.Contains(q.Picked, m) {
			refused = []core.Move{m}
		}
	}
	return nil, refuse(v, refused...)
}

// ambiguity lists the spellings for the first pick in which two readings differ.
func (a *answer) ambiguity(g *core.Game, text string) error {
	g = g.Clone()
	for i, m := range a.found[0] {
		if i >= len(a.found[1]) || m != a.found[1][i] {
			break
		}
		if err := g.Apply(m); err != nil {
			return errors.Join(ErrUnclear, err)
		}
	}
	o := newOffer(g.View(a.viewer))
	items, _ := itemsOf(o.options(), text)
	for _, item := range items {
		if picks, _ := a.picksFor(o, item); len(picks) > 1 {
			var spellings []string
			for _, m := range picks {
				spellings = append(spellings, o.spellPick(m))
			}
			return ambiguous(item, spellings)
		}
	}
	return Unclear("%s is ambiguous; answer for one target a line", quote(text))
}
