package effect

// BookIndex is what Book.Index works out, so that the kernel seldom searches.
type BookIndex struct {
	Abilities []*Ability // by ID
	Amends    []*Ability
	Amended   MoveSet

	// The keywords that carry abilities of each kind, and all that their abilities watch for.
	KeywordsWith [Replace + 1]KeywordSet
	KeywordWatch Watch

	byID map[string]*Card
}

// CardIndex is what Book.Index works out for a card.
type CardIndex struct {
	Index int   // in Book.Cards
	Base  Stats // before any effect
	// Of holds the card's own abilities of each kind.
	Of    [Delayed + 1][]*Ability
	Watch Watch
	// SupportWindows holds every moment at which one of its supports may be activated.
	SupportWindows Window
}

// Watch is what abilities wait for, and what they can change while they wait.
type Watch struct {
	Own       EventSet // triggers, when it happens to their own card
	Any       EventSet // triggers and delayed effects, whatever it happens to
	Replaced  EventSet
	Activates Window // when activated abilities may be used
	Changes   Aspect // what continuous abilities can change
	Prices    uint32 // a bit for each least amount of Chakra that a support asks
}

// Aspect is a set of things about a card or a player: the bits of Permission, and two for numbers.
type Aspect uint32

// The aspects that are not permissions.
const (
	AnyNumber Aspect = 1 << (16 + iota)
	HPNumber
	EveryAspect = ^Aspect(0)
)

// Add takes in the events of another Watch.
func (w *Watch) Add(o Watch) {
	w.Own |= o.Own
	w.Any |= o.Any
	w.Replaced |= o.Replaced
	w.Activates |= o.Activates
	w.Changes |= o.Changes
	w.Prices |= o.Prices
}

// Index numbers the cards and abilities and fills in the indexes. The Book is read-only afterwards.
func (b *Book) Index() {
	for k, keyword := range b.Keywords {
		for _, a := range keyword.Abilities {
			b.indexAbility(a, k)
			b.KeywordWatch.Add(b.watch(a))
			if int(a.Kind) < len(b.KeywordsWith) {
				b.KeywordsWith[a.Kind] |= 1 << k
			}
		}
	}
	b.byID = make(map[string]*Card, 2*len(b.Cards))
	for i, c := range b.Cards {
		c.Index = i
		if i < BuiltinCards {
			for f := int(BuiltinFields); f < len(b.Fields); f++ {
				c.Numbers[f] = b.Fields[f].Default
			}
		}
		if i != RulesCard {
			b.byID[c.ID], b.byID[c.Key.ID] = c, c
		}
		b.indexCard(c)
	}
}

func (b *Book) indexCard(c *Card) {
	if c.Type == LeaderType && !c.Prints(Life) {
		c.Numbers[Life] = int32(b.Settings.Life)
	}
	c.Base = Stats{Numbers: c.Numbers, Cannot: b.Types[c.Type].Cannot}
	for _, k := range c.Keywords {
		keyword := b.Keywords[k.Keyword]
		c.Base.Keywords |= 1 << k.Keyword
		c.Base.Can |= keyword.Can
		c.Base.Cannot |= keyword.Cannot
	}
	c.Base.Cannot &^= c.Base.Can & b.Types[c.Type].Cannot
	for _, a := range c.Abilities {
		b.indexAbility(a, -1)
		c.Watch.Add(b.watch(a))
		if a.Kind == Amend {
			b.Amends = append(b.Amends, a)
			b.Amended |= a.Amends
			continue
		}
		c.Of[a.Kind] = append(c.Of[a.Kind], a)
		if a.Kind == SupportAbility {
			c.SupportWindows |= a.Windows
		}
	}
	if r := c.Requirements; r != nil {
		r.Ability = &Ability{
			Kind: SummonRequirements, Owner: c.ID, Name: KindNames[SummonRequirements],
			Pos: r.Pos, When: r.When, Hint: r.Hint, Cost: r.Cost,
		}
		b.indexAbility(r.Ability, -1)
	}
}

func (b *Book) indexAbility(a *Ability, keyword int) {
	a.ID, a.Keyword = int32(len(b.Abilities)), keyword
	b.Abilities = append(b.Abilities, a)
	for _, t := range a.Timings {
		a.Windows |= t.Windows
	}
	c := a.Cost
	a.Plain = len(a.Timings) == 1 && a.Timings[0].When == nil && a.When == nil &&
		(c == nil || c.Chakra.Fn == nil && c.Life == Amount{} && !c.RestSelf && !c.TrashSelf && len(c.Rest)+len(c.Trash)+len(c.Counters) == 0)
}

func (b *Book) aspects(c *Change) Aspect {
	if c.Negated || c.Loses != 0 {
		return EveryAspect
	}
	changes := Aspect(c.Can | c.Cannot)
	for _, n := range c.Numbers {
		if changes |= AnyNumber; n.Field == HP {
			changes |= HPNumber
		}
	}
	for _, gained := range c.Gains {
		k := b.Keywords[gained.Keyword]
		changes |= Aspect(k.Can | k.Cannot)
	}
	return changes
}

func (b *Book) watch(a *Ability) Watch {
	switch {
	case a.Kind == Activated:
		return Watch{Activates: a.Windows}
	case a.Kind == Continuous:
		return Watch{Changes: b.aspects(a.Change)}
	case a.Kind == Replace:
		return Watch{Replaced: a.On}
	case a.Kind == Trigger && a.Of == nil:
		return Watch{Own: a.On & CardEvents, Any: a.On &^ CardEvents}
	default:
		return Watch{Any: a.On}
	}
}
