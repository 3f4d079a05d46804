package effect

// BookIndex is what Book.Index works out, so that the kernel seldom searches.
type BookIndex struct {
	Abilities  []*Ability // by ID
	Amends     []*Ability
	Amended    MoveSet
	DamageStep *Ability // nil leaves the damage of a battle to the kernel

	// KeywordsWith is the keywords that carry abilities of each kind.
	KeywordsWith [Kinds]KeywordSet

	byID    map[string]*Card
	granted map[Origin]*Ability
	fronts  map[*Card]*Card
	words   *lexicon
}

// CardIndex is what Book.Index works out for a card.
type CardIndex struct {
	Index int   // in Book.Cards
	Base  Stats // before any effect
}

// Index numbers the cards and abilities and fills in the indexes. The Book is read-only afterwards.
func (b *Book) Index() {
	b.byID, b.granted, b.fronts = make(map[string]*Card, 2*len(b.Cards)), map[Origin]*Ability{}, map[*Card]*Card{}
	b.words = &lexicon{}
	for k, keyword := range b.Keywords {
		for _, a := range keyword.Abilities {
			b.indexAbility(a, k)
			b.KeywordsWith[a.Kind] |= 1 << k
		}
	}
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
	for _, c := range b.Cards {
		if back := b.Back(c); back != nil && b.fronts[back] == nil {
			b.fronts[back] = c
		}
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
		switch a.Kind {
		case Amend:
			b.Amends = append(b.Amends, a)
			b.Amended |= a.Amends
		case DamageStep:
			b.DamageStep = a
		}
	}
	if r := c.Requirements; r != nil {
		r.Ability = &Ability{
			Kind: SummonRequirements, Owner: c.ID, Name: KindNames[SummonRequirements],
			Pos: r.Pos, When: r.When, Hint: r.Hint, Cost: r.Cost, Sources: r.From,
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
	if a.Granted {
		b.granted[a.Origin] = a
	}
}

// Granted finds a granted ability, or gives nil.
func (b *Book) Granted(o Origin) *Ability { return b.granted[o] }

// Back is the other face of a front, or nil.
func (b *Book) Back(front *Card) *Card {
	if front.Back == "" {
		return nil
	}
	return b.Card(front.Back)
}

// Front is the card whose other face this is, or nil.
func (b *Book) Front(back *Card) *Card { return b.fronts[b.Cards[back.Index]] }
