package decl

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// occasion reads the keys that describe events, `of` aside.
func (r *Reader) occasion(at At, t *Table, o *effect.Occasion) {
	list := func(key string) (At, Value) { return at.key(key), r.anyOf(at.key(key), t.Get(key)) }
	words := func(key, noun string, choices []string) uint64 {
		at, v := list(key)
		return r.words(at, v, noun, choices)
	}
	o.On = effect.EventSet(words("on", "event", r.Book.Events))
	o.Phases = effect.PhaseSet(words("phase", "phase", r.phaseNames()))
	o.Steps = effect.StepSet(words("step", "step", r.stepNames())) << effect.Declare
	o.From, o.To = r.zones(list("from")), r.zones(list("to"))
	switch {
	case o.On == 0:
	case o.Of != nil && o.On&^effect.CardlessEvents == 0:
		r.fault(at.key("of"), "write when = function(ctx) return ctx.event.player == ctx.you end", "the event %q has no card for `of` to test", r.eventAmong(o.On))
	case o.From != 0 && o.On&effect.ZoneChanges == 0:
		r.fault(at.key("from"), `write on = "moved"`, "`from` narrows a change of zone, and %q is none", r.eventAmong(o.On))
	case o.To != 0 && o.On&effect.ZoneChanges == 0:
		r.fault(at.key("to"), `write on = "moved"`, "`to` narrows a change of zone, and %q is none", r.eventAmong(o.On))
	}
}

func (r *Reader) eventAmong(set effect.EventSet) string {
	return r.Book.Events[bits.TrailingZeros64(uint64(set))]
}

// Words lists the pack's words of the api enum "Phase", "Step" or "EventName".
func (r *Reader) Words(enum string) []string {
	return map[string][]string{"Phase": r.phaseNames(), "Step": r.stepNames(), "EventName": r.Book.Events}[enum]
}

func (r *Reader) phaseNames() (names []string) {
	for _, p := range r.Book.Phases {
		names = append(names, p.Name)
	}
	return names
}

// stepNames lists the steps from effect.Declare on.
func (r *Reader) stepNames() (names []string) {
	for _, s := range r.Book.Steps[effect.Declare:] {
		names = append(names, s.Name)
	}
	return names
}

// events reads what a trigger, a replacement or a delayed effect answers.
func (r *Reader) events(at At, t *Table, a *effect.Ability, bodiless bool) {
	const attacks = 1<<effect.Attacks | 1<<effect.Attacked
	faults, on := len(r.Faults), at.key("on")
	r.occasion(at, t, &a.Occasion)
	switch {
	case a.On == 0 || len(r.Faults) > faults:
	case a.Kind == effect.Replace && a.On.Has(effect.Moved):
		r.fault(on, `replace "leaves_field", "ko", "summoned" or "drew", or answer it with a trigger that moves the card on`, `the event "moved" cannot be replaced`)
	case a.Kind == effect.Replace && a.On&^effect.Replaceable != 0:
		r.fault(on, "answer it with a `trigger`, or forbid it with `cannot`", "the event %q cannot be replaced", r.eventAmong(a.On&^effect.Replaceable))
	case a.Chain == effect.Yes && a.On&attacks == 0:
		r.fault(at.key("chain"), "remove `chain`; the setting chain.triggers puts every trigger there", "only a trigger on \"attacks\" or \"attacked\" can go on the chain")
	case t.Get("of") != nil || a.Kind == effect.Delayed:
	case bodiless && a.On&effect.CardEvents != 0:
		r.warn(on, "add of = character { side = \"yours\" }", "a rule has no card of its own, so without `of` this never answers %q", r.eventAmong(a.On&effect.CardEvents))
	case a.On.Has(effect.SupportActivated) && !a.Zones.Has(effect.Chain):
		r.warn(on, "add of = card { side = \"opponents\" }", "a card on the field cannot use its own support, so without `of` this never fires")
	}
}

// pastOccasion reads the events that `happened` and `tally` look for.
func (r *Reader) pastOccasion(at At, v Value) *effect.Occasion {
	t, o := r.table(at, v, "OccasionKeys"), &effect.Occasion{}
	if of := t.Get("of"); of != nil {
		o.Of = r.filter(at.key("of"), of)
	}
	r.occasion(at, t, o)
	o.Side = r.side(at.key("side"), t.Get("side"))
	return o
}

// ownEvent reads the event of `raise`.
func (r *Reader) ownEvent(at At, v Value) int32 {
	own := r.Book.Events[effect.BuiltinEvents:]
	name, isText := v.(string)
	switch {
	case isText && slices.Contains(effect.EventNames, name):
		r.fault(at, "use the verb that makes it happen", "%q is a built-in event, and only the rules fire it", name)
	case isText && len(own) == 0:
		r.faultOfKind(diag.UnknownName, name, at, fmt.Sprintf("declare it in a rule script: event { name = %q }", name), "there is no event %q", diag.Shorten(name, 60))
	default:
		return int32(effect.BuiltinEvents) + int32(r.word(at, v, "event", own))
	}
	return 0
}
