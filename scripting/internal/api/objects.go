package api

import "github.com/jutsu/jutsu/core/effect"

// The names of the Objects.
const (
	Context  = "Context"
	Player   = "Player"
	Cards    = "Cards"
	Answered = "Answered"
	Attack   = "Attack"
	Event    = "Event"
	Targets  = "Targets"
	Counters = "Counters"
)

// Objects are what running functions work with.
var Objects = []Object{
	{Name: Context, Noun: "ctx", Doc: "What every function of an ability receives, as `ctx`.", Members: contextMembers},
	{Name: Player, Noun: "a player", Doc: "A player. A zone that a rule script adds is a field too.", Members: playerMembers, Open: Zones},
	{
		Name: Cards, Noun: "a card", Members: cardMembers, Open: BaseFields,
		Doc: "One card, several or none. A verb on nothing does nothing; it returns its cards, in their new zone if it moves them. " +
			"A number is the total of the group, so 0 for none; `base_pow` and the like give it as printed. " +
			"`ipairs` takes the cards one at a time, and `==` compares them. An empty group is still true in Lua, so ask `:any()`.",
	},
	{Name: Answered, Noun: "ctx.answered", Doc: "The link directly below this one on the chain.", Members: []Member{
		field("card", Cards, effect.OpAnsweredCard, "The card whose support or ability it is."),
		method("negate", "", effect.OpNegate, "Makes the link do nothing. Its costs stay paid."),
	}},
	{Name: Attack, Noun: "ctx.attack", Doc: "The attack in progress.", Members: []Member{
		field("attacker", Cards, effect.OpAttacker, "The attacking Leader or Character."),
		field("target", Cards, effect.OpAttackTarget, "What it attacks."),
		method("interrupt", "", effect.OpInterrupt, "Ends the attack without damage. The attacker stays rested."),
		method("redirect", "", effect.OpRedirect, "Makes another of the defender's cards the target, rested or not.", cards("card")),
	}},
	{Name: Event, Noun: "ctx.event", Doc: "What a `trigger`, a `replace` or a `delayed` answers.", Members: []Member{
		field("name", "EventName", effect.OpEventName, "Which event it is."),
		field("card", Cards, effect.OpEventCard, "The card that it happened to; for damage, the card hit. One that left the field reads as it last was there, and verbs follow it to its new zone."),
		field("player", Player, effect.OpEventPlayer, "The player that it happened to, the card's owner, or the turn player."),
		field("by", Cards, effect.OpEventBy, "The attacker, or the card whose effect or cost did it."),
		field("cause", "Cause", effect.OpEventCause, "What brought it about."),
		field("amount", "integer", effect.OpEventAmount, "The damage, Life, Chakra or number of cards."),
	}},
	{Name: Targets, Noun: "ctx.target", Doc: "An ability's named targets: `ctx.target.NAME` is Cards.", Open: AnyName},
	{Name: Counters, Noun: "counters", Doc: "A card's counters by name: `ctx.self.counters.sand` is a number, 0 if there are none.", Open: AnyName},
}

func field(name, returns string, op effect.Code, doc string) Member {
	return Member{Name: name, Returns: returns, Op: op, Doc: doc}
}

func free(name, returns, doc string) Member {
	return Member{Name: name, Returns: returns, Doc: doc, Free: true}
}

func method(name, returns string, op effect.Code, doc string, params ...Param) Member {
	return Member{Name: name, Method: true, Returns: returns, Op: op, Doc: doc, Params: params}
}

// with gives a member its fixed operand, or the default of its optional number.
func (m Member) with(n int32) Member {
	m.N = n
	return m
}

func zone(name string, zones effect.ZoneSet, doc string) Member {
	return field(name, Cards, effect.OpZone, doc).with(int32(zones))
}

func cards(name string) Param { return Param{Name: name, Type: Cards} }
func prompt(text string) Param {
	return Param{Name: "prompt", Type: "string", Optional: true, Default: text}
}

func (p Param) optional() Param {
	p.Optional = true
	return p
}

var (
	amount  = Param{Name: "n", Type: "integer"}
	filter  = Param{Name: "filter", Type: "Filter"}
	counter = Param{Name: "name", Type: "string"}
)

var contextMembers = []Member{
	field("self", Cards, effect.OpSelf, "The ability's own card. In a rule script it is invisible, and can hold counters."),
	free("you", Player, "The ability's controller."),
	free("opponent", Player, "The other player."),
	field("your_turn", "boolean", effect.OpYourTurn, "Whether it is the controller's turn."),
	field("turn", "integer", effect.OpTurn, "The turn, from 1."),
	field("phase", "Phase", effect.OpPhase, "The phase."),
	field("targets", Cards, effect.OpTargets, "The targets that are still where they were picked; in a `delayed`, the cards given to `later`."),
	free("target", Targets, "The named targets."),
	field("card", Cards, effect.OpSubject, "The card under consideration: that of the move in an `amend`, the affected one in a `continuous`, the tested one in a `where`."),
	field("n", "integer", effect.OpKeywordN, "In a keyword's ability, the keyword's number."),
	field("answered", Answered, effect.OpAnswering, "The link that this one answers. With none it is nil, and its members still do nothing."),
	field("attack", Attack, effect.OpAttacking, "The attack in progress. With none it is nil, and its members still do nothing."),
	free("event", Event, "The event that the ability answers."),
	method("all", Cards, effect.OpAll, "Every card that matches.", filter),
	method("any", "boolean", effect.OpAny, "Whether any card matches.", filter),
	method("count", "integer", effect.OpCount, "How many cards match.", filter),
	method("later", "", effect.OpLater, "Starts this script's `delayed` ability of that name, which fires once.",
		Param{Name: "name", Type: "string"}, cards("targets").optional()),
	method("proceed", "", effect.OpProceed, "In a `replace`, lets the event happen after all, with another amount if one is given.", amount.optional()).with(-1),
	method("random", "any", effect.OpRandom, "From the game's seed: `random(6)` is 1 to 6, `random(2, 5)` is 2 to 5, and `random(cards, n)` is n of the cards, or one.",
		Param{Name: "from", Type: "integer|Cards"}, amount.optional()),
}

var playerMembers = []Member{
	field("life", "integer", effect.OpLife, "Their Life."),
	field("chakra", "integer", effect.OpChakra, "Their face-up Chakra."),
	field("chakra_spent", "integer", effect.OpChakraSpent, "Their face-down Chakra."),
	free("opponent", Player, "The other player."),
	zone("leader", effect.Leader.Set(), "Their Leader."),
	zone("hand", effect.Hand.Set(), "Their hand."),
	zone("field", effect.Field.Set(), "Their Character and EX zones."),
	zone("support", effect.Support.Set(), "Their set cards."),
	zone("trash", effect.Trash.Set(), "Their trash."),
	zone("deck", effect.Deck.Set(), "Their deck, top first. Choosing from it is a search, which shuffles it."),
	zone("excluded", effect.Excluded.Set(), "Their cards out of the game."),
	method("top", Cards, effect.OpTop, "The top n cards of their deck, or one. Nobody sees them until `look` or `reveal`.", amount.optional()).with(1),
	method("draw", Cards, effect.OpDraw, "Draws n cards, or one.", amount.optional()).with(1),
	method("discard", Cards, effect.OpDiscard, "They pick n cards of their hand, or one, and trash them.", amount.optional()).with(1),
	method("gain_life", "", effect.OpGainLife, "Gains Life.", amount),
	method("lose_life", "", effect.OpLoseLife, "Loses Life.", amount),
	method("recover_chakra", "", effect.OpRecoverChakra, "Turns n Chakra face up, or all of it.", amount.optional()).with(-1),
	method("look", Cards, effect.OpLook, "Shows the cards to this player alone.", cards("cards")),
	method("shuffle", "", effect.OpShuffle, "Shuffles their deck."),
	method("choose", Cards, effect.OpChoose, "Asks for one card, or for as many as `up_to` or `exactly` says; for fewer if fewer exist. The opponent's hidden cards are picked blind, unless the filter tests what they are.",
		Param{Name: "from", Type: "Filter|Selection|Cards"}, prompt("Choose")),
	method("order", Cards, effect.OpOrder, "Asks for the order of the cards, top first.", cards("cards"), prompt("Put these in order, top first")),
	method("pick", "string", effect.OpPick, "Asks for one of some words, and returns it.", Param{Name: "options", Type: "string[]"}, prompt("Choose one")),
	method("may", "boolean", effect.OpMay, "Asks yes or no.", prompt("Do it?")),
	method("may_pay", "boolean", effect.OpMayPay, "Asks yes or no, and on yes pays the cost. If it cannot be paid, only no is legal.",
		Param{Name: "cost", Type: "Cost"}, prompt("Pay the cost?")),
	method("create", Cards, effect.OpCreate, "Summons n tokens, or one, as far as they fit. A token is gone once it leaves the field.",
		Param{Name: "id", Type: "string"}, amount.optional()).with(1),
	method("gets", "", effect.OpPlayerGets, "Gives the player a lasting `can` or `cannot`, which covers all of their cards.", Param{Name: "change", Type: "PlayerChange"}),
}

var cardMembers = []Member{
	field("id", "string", effect.OpPrinted, "Its id; nil for no card."),
	field("name", "string", effect.OpPrinted, "Its name; nil for no card."),
	field("type", "CardType", effect.OpPrinted, "Its type; nil for no card."),
	field("color", "string", effect.OpPrinted, "Its first colour. A filter tests all of them."),
	field("traits", "string[]", effect.OpPrinted, "Its traits."),
	field("text", "string", effect.OpPrinted, "Its text."),
	field("ex", "boolean", effect.OpPrinted, "Whether it is an EX Character."),
	field("token", "boolean", effect.OpPrinted, "Whether it is a token."),
	field("zone", "Zone", effect.OpZoneOf, "Where it is; nil for no card."),
	field("owner", Player, effect.OpOwner, "Its owner. For no card it is nobody, on whom verbs do nothing."),
	field("rested", "boolean", effect.OpRested, "Whether it is rested; of a group, all of it."),
	field("count", "integer", effect.OpCount, "How many cards these are."),
	field("damage_taken", "integer", effect.OpDamageTaken, "The damage on it."),
	free("counters", Counters, "Its counters."),
	method("any", "boolean", effect.OpAny, "Whether there is a card here, or one that matches.", filter.optional()),
	method("only", Cards, effect.OpOnly, "Those that match, in whatever zone they are unless the filter names one.", filter),
	method("without", Cards, effect.OpWithout, "Those that are not among the others.", Param{Name: "others", Type: "Cards|Filter"}),
	method("ko", Cards, effect.OpKO, "K.O.s those that are on the field."),
	method("trash", Cards, effect.OpMoveTo, "Puts them in the trash. That is not a K.O.").with(int32(effect.Trash)),
	method("exclude", Cards, effect.OpMoveTo, "Takes them out of the game.").with(int32(effect.Excluded)),
	method("to_hand", Cards, effect.OpMoveTo, "Puts them in their owner's hand.").with(int32(effect.Hand)),
	method("to_deck", Cards, effect.OpToDeck, "Puts them in their owner's deck, the first highest; on top unless it says otherwise.", Param{Name: "place", Type: "DeckPlace", Optional: true}),
	method("move_to", Cards, effect.OpMoveTo, "Moves as many as fit to a zone of their owner.", Param{Name: "zone", Type: "Zone"}),
	method("summon", Cards, effect.OpSummon, "Summons as many as fit, to their owner's field.", Param{Name: "how", Type: "SummonOptions", Optional: true}),
	method("rest", Cards, effect.OpRest, "Rests them."),
	method("stand", Cards, effect.OpStand, "Stands them."),
	method("damage", Cards, effect.OpDamage, "Deals damage to each; a Leader's comes off its Life.", amount),
	method("heal", Cards, effect.OpHeal, "Removes n damage from each, or all of it; a Leader gains n Life.", amount.optional()).with(-1),
	method("reveal", Cards, effect.OpReveal, "Shows them to both players. They stay where they are."),
	method("add_counters", Cards, effect.OpAddCounters, "Puts n counters, or one, on each.", counter, amount.optional()).with(1),
	method("remove_counters", Cards, effect.OpRemoveCounters, "Takes up to n counters, or one, off each.", counter, amount.optional()).with(1),
	method("gets", Cards, effect.OpGets, "Gives each a lasting effect, which ends early if the card changes zone.", Param{Name: "change", Type: "Change"}),
}
