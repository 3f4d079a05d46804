package api

import "slices"

const (
	condition  = "fun(ctx: Context): boolean"
	selection  = "Filter|Selection"
	anyCost    = "Cost|CostChoice"
	cardsToPay = "true|" + selection + "|(" + selection + ")[]"
	computed   = "integer|fun(ctx: Context): integer"
)

func oneOrMore(t string) string { return t + "|" + t + "[]" }

func required(k Key) Key {
	k.Required = true
	return k
}

func yielding(keys ...Key) []Key {
	for i := range keys {
		keys[i].Yields = true
	}
	return keys
}

var (
	nameKey     = Key{Name: "name", Type: "string", Doc: "Its name. Without one it is named for its kind, so a second of that kind needs one."}
	whenKey     = Key{Name: "when", Type: condition, Doc: "A condition. It only reads."}
	hintKey     = Key{Name: "hint", Type: "string", Doc: "The sentence for a refusal by `when`."}
	onceKey     = Key{Name: "once_per_turn", Type: "boolean", Doc: "Once a turn for each copy; for a support, for each player."}
	costKey     = Key{Name: "cost", Type: anyCost, Doc: "What it costs."}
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

	oncePerGameKey = Key{Name: "once_per_game", Type: "boolean", Doc: "Once in the game for each player and card id, whatever the copy."}
	promptKey      = Key{Name: "prompt", Type: "string", Doc: "The sentence of its questions: for its targets, its modes and `optional`. `up_to` and `exactly` can give a target its own."}
	fromKey        = Key{Name: "from", Type: oneOrMore("Zone"), Doc: "For `moved` and `set`: only from these zones."}
	toKey          = Key{Name: "to", Type: oneOrMore("Zone"), Doc: "For `moved`: only to these zones."}

	placeKeys = append([]Key{
		{Name: "zone", Type: oneOrMore("Zone"), Doc: "Where it works, and nowhere else; without it, in play. In the support zone it works only face up."},
	}, yielding(
		Key{Name: "inherited", Type: "boolean", Doc: "It works only while its card lies under another, and is then the host's."},
		Key{Name: "granted", Type: "boolean", Doc: "Its card does not have it. It is for the `abilities` of a `gets` or a `continuous`."},
	)...)
	activatedKeys = []Key{
		nameKey,
		{Name: "timing", Type: oneOrMore("TimingName"), Doc: "When it may be activated; without it, During Your Main."},
		whenKey, hintKey, onceKey, oncePerGameKey, costKey, targetKey, modesKey, promptKey,
		{Name: "chain", Type: "boolean", Doc: "false resolves it at once, even in a window; true always opens one."},
		effectKey,
	}
	answerKeys = []Key{
		nameKey, onKey, ofKey,
		{Name: "phase", Type: oneOrMore("Phase"), Doc: "Only in these phases."},
		{Name: "step", Type: oneOrMore("Step"), Doc: "Only in these steps of an attack."},
		whenKey, optionalKey, onceKey, oncePerGameKey, costKey, targetKey, modesKey, promptKey, effectKey,
	}
	costKeys = []Key{
		{Name: "chakra", Type: "AnyAmount|" + computed, Doc: "Chakra to turn face down."},
		{Name: "life", Type: "AnyAmount|" + computed, Doc: "Life to lose."},
		{Name: "rest", Type: cardsToPay, Doc: "true rests this card. Otherwise standing cards in play to rest, a different one for each filter."},
		{Name: "trash", Type: cardsToPay, Doc: "true trashes this card. Otherwise cards to trash, a different one for each filter. That is not a K.O."},
		{Name: "ko", Type: cardsToPay, Doc: "Cards to K.O., likewise. That fires `ko`, with the cause `cost`."},
		{Name: "exclude", Type: cardsToPay, Doc: "Cards to exclude."},
		{Name: "to_hand", Type: cardsToPay, Doc: "Cards to return to the hand."},
		{Name: "to_deck", Type: cardsToPay, Doc: "Cards to put on the bottom of the deck."},
		{Name: "reveal", Type: cardsToPay, Doc: "Cards to reveal."},
	}
	sharedKeys = yielding(
		Key{Name: "must", Type: "Duty", Doc: "What it has to do."},
		Key{Name: "attacks_only", Type: "Filter", Doc: "The only targets that it can attack."},
		Key{Name: "abilities", Type: oneOrMore("Ability"), Doc: "Abilities to gain, each declared with `granted = true`."},
	)
	usesKey    = Key{Name: "uses", Type: "integer", Yields: true, Doc: "It ends once the abilities that it gives have been used this often."}
	changeKeys = append([]Key{
		{Name: "gains", Type: oneOrMore("KeywordName"), Doc: "Keywords to gain."},
		{Name: "loses", Type: oneOrMore("KeywordName"), Doc: "Keywords to lose."},
		canKey, cannotKey,
		{Name: "unaffected_by", Type: "ShieldKeys", Doc: "Effects that skip the card. It can still be picked."},
		{Name: "negated", Type: "boolean", Doc: "It has no keywords or abilities, granted and inherited ones included."},
		{Name: "names", Type: oneOrMore("string"), Yields: true, Doc: "Names to gain."},
		{Name: "traits", Type: oneOrMore("string"), Doc: "Traits to gain."},
		{Name: "colors", Type: oneOrMore("string"), Yields: true, Doc: "Colours to gain."},
	}, sharedKeys...)
)

// Tables are the tables of named keys that scripts write.
var Tables = []Table{
	{Name: "SupportKeys", Doc: "The keys of `support`.", Keys: append(slices.Clone(activatedKeys),
		Key{Name: "stays", Type: "boolean", Doc: "Once it has resolved, it lies face up in the support zone if there is room. It then needs no `effect`."},
	)},
	{Name: "ActivatedKeys", Doc: "The keys of `activated`. Activating a hidden card's ability reveals the card.", Keys: slices.Concat(activatedKeys, placeKeys)},
	{Name: "TriggerKeys", Doc: "The keys of `trigger`. That of a hidden card is always its player's choice.", Keys: slices.Concat(answerKeys, []Key{
		fromKey, toKey,
		{Name: "chain", Type: "boolean", Doc: "For `attacks` and `attacked`: whether it goes on the chain, whatever `chain.attack_triggers` says. false keeps any trigger off it."},
	}, placeKeys)},
	{Name: "ReplaceKeys", Doc: "The keys of `replace`. It cannot stand in for an attack, an activation, a step of the turn or a cost, or work in a hidden zone.", Keys: slices.Concat(answerKeys, placeKeys)},
	{Name: "DelayedKeys", Doc: "The keys of `delayed`. Without `of`, an event with a card concerns its own card and its targets.", Keys: slices.Concat(answerKeys, []Key{
		fromKey, toKey, {Name: "lasts", Type: "Duration", Doc: "When it expires unused; without it, never."},
	})},
	{Name: "OccasionKeys", Doc: "The events that `happened` and `tally` look for.", Keys: []Key{
		onKey,
		{Name: "of", Type: "Filter", Doc: "The cards that it happened to, as they were then; without it, any."},
		{Name: "side", Type: "Side", Doc: "The event's player; without it, either."},
		fromKey, toKey,
	}},
	{
		Name: "ContinuousKeys", Open: NumberFields,
		Doc: "The keys of `continuous`. Any number field takes an addition, `times(n)`, `set_to(n)` or a function; `chakra` is the cost of a card's support.",
		Keys: slices.Concat([]Key{nameKey, whenKey,
			{Name: "affects", Type: "Filter|Players", Doc: "The cards or the players; without it, its own card, and in a rule script its player. A hidden card can change only itself."},
		}, changeKeys, placeKeys),
	},
	{Name: "Mode", Doc: "One of an ability's `modes`.", Keys: []Key{newNameKey, targetKey, required(Key{Name: "effect", Type: effectKey.Type, Doc: "What it does."})}},
	{Name: "Cost", Doc: "A cost. It is all or nothing, and takes only the payer's own cards.", Keys: append(slices.Clone(costKeys),
		Key{Name: "counters", Type: "table<string, integer|AnyAmount>", Doc: "Counters to take off this card: `{ sand = 2 }`."},
	)},
	{Name: "RequirementKeys", Doc: "The keys of `summon_requirements`: a cost, and a condition.", Keys: append(slices.Clone(costKeys),
		Key{Name: "onto", Type: "Filter", Doc: "The summon is a `put_on` one of your cards, which is picked after any other cost."},
		Key{Name: "from", Type: oneOrMore("Zone"), Doc: "Where it may be summoned from; without it, the hand."},
		whenKey, hintKey,
	)},
	{
		Name: "Change", Open: NumberFields, Keys: slices.Concat(changeKeys, yielding(
			Key{Name: "abilities_of", Type: Cards, Doc: "It gains those cards' printed keywords, and their abilities that work in play."},
			Key{Name: "copy_of", Type: Cards, Doc: "It has that card's printed name, colours, traits, numbers, keywords and abilities in place of its own."},
			Key{Name: "controller", Type: Player, Doc: "It moves to that player's side and counts as new. Without room, or for a Leader, nothing happens."},
		), []Key{usesKey, lastsKey}),
		Doc: "What a card `gets`. Any number field takes an addition, `times(n)` or `set_to(n)`; `chakra` is the cost of its support.",
	},
	{Name: "PlayerChange", Doc: "What a player `gets`.", Keys: slices.Concat([]Key{canKey, cannotKey}, sharedKeys, []Key{usesKey, lastsKey})},
	{Name: "ShieldKeys", Doc: "The effects that a card is unaffected by.", Keys: []Key{
		{Name: "kind", Type: oneOrMore("EffectKind"), Doc: "Of which kind; without it, all."},
		{Name: "side", Type: "Side", Doc: "Whose; without it, both players'."},
	}},
	{Name: "SummonOptions", Doc: "How an effect summons.", Keys: []Key{
		{Name: "negated", Type: "boolean", Doc: "With no keywords or abilities while it stays."},
		{Name: "rested", Type: "boolean", Doc: "Rested."},
		{Name: "controller", Type: Player, Doc: "To that player's field, for good."},
	}},
	{
		Name: "FilterKeys", Open: BaseFields,
		Doc: "A filter's conditions, all of which must hold. A list means any of. Any number field, or `base_` and a field for the printed number, takes a number, `at_least`, `at_most` or `between`.",
		Keys: []Key{
			{Name: "id", Type: oneOrMore("string"), Doc: "The card's id."},
			{Name: "zone", Type: oneOrMore("Zone"), Doc: "Where it is."},
			{Name: "side", Type: "Side", Doc: "Who controls it; without it, either player."},
			{Name: "type", Type: oneOrMore("CardType"), Doc: "Its type."},
			{Name: "ex", Type: "boolean", Doc: "Whether it is an EX."},
			{Name: "name", Type: oneOrMore("string"), Doc: "Its whole name."},
			{Name: "trait", Type: oneOrMore("string"), Doc: "A trait that it has."},
			{Name: "color", Type: oneOrMore("string"), Doc: "A colour that it has."},
			{Name: "keyword", Type: oneOrMore("KeywordName"), Doc: "A keyword that it has now."},
			{Name: "rested", Type: "boolean", Doc: "Whether it is rested."},
			{Name: "face_up", Type: "boolean", Yields: true, Doc: "Whether it lies where both players see it."},
			{Name: "other", Type: "boolean", Doc: "true leaves out the ability's own card."},
			{Name: "where", Type: "(fun(ctx: Context, card: Cards): boolean)|(fun(card: Cards, ctx: Context): boolean)", Doc: "Any other test, of `ctx.card`. A first parameter with another name than `ctx` gets the card, and the second ctx."},
		},
	},
	{Name: "DeckRuleKeys", Doc: "The keys of `deck_rule`.", Keys: []Key{
		{Name: "limit", Type: "integer", Doc: "How many of the matching cards a deck may hold, together; 0 bans them."},
		{Name: "at_least", Type: "integer", Doc: "How many of the matching cards a deck must hold."},
		{Name: "only", Type: "Filter", Doc: "Admits no other card, the Leader aside."},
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
	{Name: "AmendKeys", Doc: "The keys of `amend`. Its functions see the move's card as `ctx.card`, and an attack's target as `ctx.attack.target`.", Keys: []Key{
		{Name: "name", Type: "string", Doc: "Its name, for the log."},
		{Name: "move", Type: oneOrMore("MoveName"), Doc: "The move.", Required: true},
		{Name: "of", Type: "Filter", Doc: "Only for these cards."},
		{Name: "when", Type: condition, Doc: "Only while this holds."},
		{Name: "waives", Type: "Check", Doc: "A check that no longer stops the move. The cost is then paid only when the waiver is needed."},
		{Name: "from", Type: oneOrMore("Zone"), Doc: "Further zones that a summon, a set or a support may take its card from. The amend then applies only to a card from there."},
		{Name: "requires", Type: condition, Doc: "Forbids the move unless this holds."},
		{Name: "hint", Type: "string", Doc: "The sentence for a refusal by `requires`."},
		costKey,
	}},
	{Name: "FieldKeys", Doc: "The keys of `field`.", Keys: []Key{newWordKey, {Name: "default", Type: "integer", Doc: "For a card that does not print it; without it, 0."}}},
	{Name: "ZoneKeys", Doc: "The keys of `zone`.", Keys: []Key{
		newWordKey,
		{Name: "seen_by", Type: "SeenBy", Doc: "Who knows its cards; without it, everyone."},
		{Name: "limit", Type: "integer", Doc: "How many cards it holds; without it, any number."},
		{Name: "in_play", Type: "boolean", Doc: "Abilities work there, and its cards can be rested. They are not on the field."},
		{Name: "starts_with", Type: "Filter", Doc: "The cards of a deck list that start there, in the list's order. They do not count towards `deck.size`."},
		{Name: "size", Type: "integer|Bound", Doc: "How many such cards a deck list must have."},
		{Name: "shuffled", Type: "boolean", Doc: "Those cards start shuffled."},
	}},
	{Name: "CardTypeKeys", Doc: "The keys of `card_type`. Unless it has a `zone` or cannot be summoned, such a card takes a place in the Character zone.", Keys: []Key{
		newWordKey,
		{Name: "fields", Type: "string[]", Doc: "The number fields that its cards must print."},
		cannotKey,
		{Name: "zone", Type: "Zone", Doc: "The pack's own zone in play where any summon puts it."},
		{Name: "summon", Type: "SummonKind", Doc: "How a player summons it; without it, `normal`."},
	}},
	{Name: "EventKeys", Doc: "The keys of `event`.", Keys: []Key{newWordKey}},
	{Name: "PhaseKeys", Doc: "The keys of `phase`.", Keys: []Key{
		newWordKey,
		{Name: "after", Type: "Phase", Required: true, Doc: "The phase that it directly follows, even if that does not happen. Several come in the order declared."},
		{Name: "opens", Type: "Opening", Doc: "Without it, the phase fires its triggers and the turn goes on."},
		{Name: "moves", Type: oneOrMore("PhaseMove"), Doc: "With `opens = \"moves\"`, the built-in moves that it allows, beside what a timing does."},
	}},
	{Name: "StepKeys", Doc: "The keys of `step`.", Keys: []Key{
		newWordKey,
		{Name: "after", Type: "Step", Required: true, Doc: "The step that it directly follows. Several come in the order declared."},
		{Name: "window", Type: "Party", Doc: "Who may act; without it, the step only fires its triggers."},
		{Name: "first", Type: "Party", Doc: "Who starts a window for both; without it, `combat.first_response` says."},
		{Name: "limit", Type: "integer", Doc: "Closes a window for one player after this many activations."},
	}},
	{Name: "DamageStepKeys", Doc: "The keys of `damage_step`.", Keys: []Key{
		{Name: "name", Type: "string", Doc: "Its name, for the log."},
		{Name: "effect", Type: effectKey.Type, Required: true, Doc: "It runs once, with `ctx.you` the attacking player. Its verbs have the cause `battle`, and its `damage` fires `battle_damage`."},
	}},
}
