package api

import "slices"

const (
	condition = "fun(ctx: Context): boolean"
	selection = "Filter|Selection"
	computed  = "integer|fun(ctx: Context): integer"
)

func oneOrMore(t string) string { return t + "|" + t + "[]" }

func required(k Key) Key {
	k.Required = true
	return k
}

var (
	nameKey     = Key{Name: "name", Type: "string", Doc: "Its name. Without one it is named for its kind, so a second of that kind needs one."}
	whenKey     = Key{Name: "when", Type: condition, Doc: "A condition. It only reads."}
	hintKey     = Key{Name: "hint", Type: "string", Doc: "The sentence for a refusal by `when`."}
	onceKey     = Key{Name: "once_per_turn", Type: "boolean", Doc: "Once a turn for each copy; for a support, for each player."}
	costKey     = Key{Name: "cost", Type: "Cost", Doc: "What it costs."}
	targetKey   = Key{Name: "target", Type: selection + "|table<string, " + selection + ">", Doc: "What it targets. A table names several, which are different cards, picked in the order written."}
	effectKey   = Key{Name: "effect", Type: "fun(ctx: Context)", Doc: "What it does. Needed unless it has `modes`."}
	modesKey    = Key{Name: "modes", Type: "Mode[]", Doc: "Ways to use it, of which the player picks one."}
	onKey       = Key{Name: "on", Type: oneOrMore("EventName"), Doc: "The event.", Required: true}
	ofKey       = Key{Name: "of", Type: "Filter", Doc: "The cards that it concerns, as they were when the event happened; without it, its own card."}
	optionalKey = Key{Name: "optional", Type: "boolean", Doc: "Asks yes or no first. If the cost cannot be paid, only no is legal."}
	textKey     = Key{Name: "text", Type: "string", Doc: "What it means, for players."}
	canKey      = Key{Name: "can", Type: oneOrMore("Permission"), Doc: "What it allows."}
	cannotKey   = Key{Name: "cannot", Type: oneOrMore("Permission"), Doc: "What it forbids."}
	lastsKey    = Key{Name: "lasts", Type: "Duration", Doc: "When it ends.", Required: true}
	newNameKey  = Key{Name: "name", Type: "string", Doc: "Its name.", Required: true}
	newWordKey  = Key{Name: "name", Type: "string", Doc: "Its name: one word of lower-case letters, digits and `_`.", Required: true}

	activatedKeys = []Key{
		nameKey,
		{Name: "timing", Type: oneOrMore("TimingName"), Doc: "When it may be activated; without it, During Your Main."},
		whenKey, hintKey, onceKey, costKey, targetKey, modesKey,
		{Name: "chain", Type: "boolean", Doc: "false resolves it at once, even in a window; true always opens one."},
		effectKey,
	}
	answerKeys = []Key{onKey, ofKey, whenKey, optionalKey, onceKey, costKey, targetKey, modesKey, effectKey}
	costKeys   = []Key{
		{Name: "chakra", Type: computed, Doc: "Chakra to turn face down."},
		{Name: "life", Type: computed, Doc: "Life to lose."},
		{Name: "rest", Type: "true|" + selection + "|(" + selection + ")[]", Doc: "true rests this card. Otherwise standing cards to rest, a different one for each filter."},
		{Name: "trash", Type: "true|" + selection + "|(" + selection + ")[]", Doc: "true trashes this card. Otherwise cards to trash, a different one for each filter. That is not a K.O."},
		{Name: "counters", Type: "table<string, integer>", Doc: "Counters to take off this card: `{ sand = 2 }`."},
	}
	changeKeys = []Key{
		{Name: "gains", Type: oneOrMore("KeywordName"), Doc: "Keywords to gain."},
		{Name: "loses", Type: oneOrMore("KeywordName"), Doc: "Keywords to lose."},
		canKey, cannotKey,
		{Name: "unaffected_by", Type: "ShieldKeys", Doc: "Effects that skip the card. It can still be picked."},
		{Name: "negated", Type: "boolean", Doc: "It has no keywords or abilities."},
	}
)

// Tables are the tables of named keys that scripts write.
var Tables = []Table{
	{Name: "SupportKeys", Doc: "The keys of `support`.", Keys: activatedKeys},
	{Name: "ActivatedKeys", Doc: "The keys of `activated`.", Keys: activatedKeys},
	{Name: "TriggerKeys", Doc: "The keys of `trigger`.", Keys: slices.Concat([]Key{nameKey}, answerKeys, []Key{
		{Name: "chain", Type: "boolean", Doc: "For `attacks` and `attacked`: whether it goes on the chain, whatever `chain.attack_triggers` says."},
	})},
	{Name: "ReplaceKeys", Doc: "The keys of `replace`. It cannot stand in for an attack, an activation, a step of the turn or a cost.", Keys: append([]Key{nameKey}, answerKeys...)},
	{Name: "DelayedKeys", Doc: "The keys of `delayed`. Without `of`, an event with a card concerns its own card and its targets.", Keys: append([]Key{nameKey}, answerKeys...)},
	{
		Name: "ContinuousKeys", Open: NumberFields,
		Doc: "The keys of `continuous`. Any number field takes an addition, `times(n)`, `set_to(n)` or a function; `chakra` is the cost of a card's support.",
		Keys: append([]Key{nameKey, whenKey,
			{Name: "affects", Type: "Filter|Players", Doc: "The cards or the players; without it, its own card, and in a rule script its player."},
		}, changeKeys...),
	},
	{Name: "Mode", Doc: "One of an ability's `modes`.", Keys: []Key{newNameKey, targetKey, required(Key{Name: "effect", Type: effectKey.Type, Doc: "What it does."})}},
	{Name: "Cost", Doc: "A cost. It is all or nothing, and takes only the payer's own cards.", Keys: costKeys},
	{Name: "RequirementKeys", Doc: "The keys of `summon_requirements`: a cost, and a condition.", Keys: append(slices.Clone(costKeys[:4]), whenKey, hintKey)},
	{
		Name: "Change", Open: NumberFields, Keys: append(slices.Clone(changeKeys), lastsKey),
		Doc: "What a card `gets`. Any number field takes an addition, `times(n)` or `set_to(n)`; `chakra` is the cost of its support.",
	},
	{Name: "PlayerChange", Doc: "What a player `gets`.", Keys: []Key{canKey, cannotKey, lastsKey}},
	{Name: "ShieldKeys", Doc: "The effects that a card is unaffected by.", Keys: []Key{
		{Name: "kind", Type: oneOrMore("EffectKind"), Doc: "Of which kind; without it, all."},
		{Name: "side", Type: "Side", Doc: "Whose; without it, both players'."},
	}},
	{Name: "SummonOptions", Doc: "How an effect summons.", Keys: []Key{
		{Name: "negated", Type: "boolean", Doc: "With no keywords or abilities while it stays."},
		{Name: "rested", Type: "boolean", Doc: "Rested."},
	}},
	{
		Name: "FilterKeys", Open: BaseFields,
		Doc: "A filter's conditions, all of which must hold. A list means any of. Any number field, or `base_` and a field for the printed number, takes a number, `at_least`, `at_most` or `between`.",
		Keys: []Key{
			{Name: "id", Type: oneOrMore("string"), Doc: "The card's id."},
			{Name: "zone", Type: oneOrMore("Zone"), Doc: "Where it is."},
			{Name: "side", Type: "Side", Doc: "Whose it is; without it, either player's."},
			{Name: "type", Type: oneOrMore("CardType"), Doc: "Its type."},
			{Name: "ex", Type: "boolean", Doc: "Whether it is an EX."},
			{Name: "name", Type: oneOrMore("string"), Doc: "Its whole name."},
			{Name: "trait", Type: oneOrMore("string"), Doc: "A trait that it has."},
			{Name: "color", Type: oneOrMore("string"), Doc: "A colour that it has."},
			{Name: "keyword", Type: oneOrMore("KeywordName"), Doc: "A keyword that it has now."},
			{Name: "rested", Type: "boolean", Doc: "Whether it is rested."},
			{Name: "other", Type: "boolean", Doc: "true leaves out the ability's own card."},
			{Name: "where", Type: "(fun(ctx: Context, card: Cards): boolean)|(fun(card: Cards, ctx: Context): boolean)", Doc: "Any other test, of `ctx.card`. A first parameter with another name than `ctx` gets the card, and the second ctx."},
		},
	},
	{Name: "DeckRuleKeys", Doc: "The keys of `deck_rule`.", Keys: []Key{
		{Name: "limit", Type: "integer", Doc: "How many of the matching cards a deck may hold, together; 0 bans them.", Required: true},
		{Name: "of", Type: "Filter", Doc: "Which cards, as printed; without it, this card."},
		{Name: "each", Type: "boolean", Doc: "The limit is for each id, in place of `deck.copies`. That is always so for a single id."},
		textKey,
	}},
	{Name: "KeywordKeys", Doc: "The keys of `keyword`.", Keys: []Key{
		newNameKey,
		{Name: "text", Type: "string", Doc: "What it means, for players; `{n}` is its number."},
		{Name: "number", Type: "Stacking", Doc: "It takes a number, as in \"Pierce 2\", which its abilities read as `ctx.n`."},
		canKey, cannotKey,
		{Name: "abilities", Type: "Ability[]", Doc: "What a card with the keyword can do. They are named for the keyword."},
	}},
	{Name: "TimingKeys", Doc: "The keys of `timing`.", Keys: []Key{
		newNameKey, textKey,
		{Name: "windows", Type: oneOrMore("Window"), Doc: "The moments that it covers.", Required: true},
		{Name: "from_hand", Type: "FromHand", Doc: "For a support in the hand; without it, `support.from_hand`."},
		whenKey,
	}},
	{Name: "AmendKeys", Doc: "The keys of `amend`. Its functions see the move's card as `ctx.card`.", Keys: []Key{
		{Name: "name", Type: "string", Doc: "Its name, for the log."},
		{Name: "move", Type: oneOrMore("MoveName"), Doc: "The move.", Required: true},
		{Name: "of", Type: "Filter", Doc: "Only for these cards."},
		{Name: "when", Type: condition, Doc: "Only while this holds."},
		{Name: "waives", Type: "Check", Doc: "A check that no longer stops the move. The cost is then paid only when the waiver is needed."},
		costKey,
	}},
	{Name: "FieldKeys", Doc: "The keys of `field`.", Keys: []Key{newWordKey, {Name: "default", Type: "integer", Doc: "For a card that does not print it; without it, 0."}}},
	{Name: "ZoneKeys", Doc: "The keys of `zone`.", Keys: []Key{
		newWordKey,
		{Name: "seen_by", Type: "SeenBy", Doc: "Who knows its cards; without it, everyone."},
		{Name: "limit", Type: "integer", Doc: "How many cards it holds; without it, any number."},
	}},
	{Name: "CardTypeKeys", Doc: "The keys of `card_type`. Unless it cannot be summoned, such a card takes a place in the Character zone.", Keys: []Key{
		newWordKey,
		{Name: "fields", Type: "string[]", Doc: "The number fields that its cards must print."},
		cannotKey,
	}},
}
