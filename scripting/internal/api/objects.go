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
		field("targets", Cards, effect.OpAnsweredTargets, "Its targets that are still where they were picked."),
		method("retarget", "", effect.OpRetarget, "The card takes the place of the link's first target for which it would have been a legal pick.", cards("card")),
		method("copy", "", effect.OpCopy, "Resolves the link's effect now, for you, with its mode and its `x`. You pay nothing and pick targets afresh. A copy copies no link."),
	}},
	{Name: Attack, Noun: "ctx.attack", Doc: "The attack in progress.", Members: []Member{
		field("attacker", Cards, effect.OpAttacker, "The attacking Leader or Character."),
		field("target", Cards, effect.OpAttackTarget, "What it attacks."),
		field("step", "Step", effect.OpAttackStep, "The step that it is in."),
		method("interrupt", "", effect.OpInterrupt, "Ends the attack without damage. The attacker stays rested."),
		method("redirect", "", effect.OpRedirect, "Makes another of the defender's cards the target, rested or not.", cards("card")),
	}},
	{Name: Event, Noun: "ctx.event", Doc: "What a `trigger`, a `replace` or a `delayed` answers.", Members: []Member{
		field("name", "EventName", effect.OpEventName, "Which event it is."),
		field("card", Cards, effect.OpEventCard, "The card that it happened to; for damage, the card hit. One that left the field reads as it last was there, and verbs follow it to its new zone."),
		field("player", Player, effect.OpEventPlayer, "The player that it happened to, the card's controller, or the turn player."),
		field("by", Cards, effect.OpEventBy, "The attacker, or the card whose effect or cost did it."),
		field("cause", "Cause", effect.OpEventCause, "What brought it about."),
		field("amount", "integer", effect.OpEventAmount, "The damage, Life, Chakra or number of cards or counters."),
		field("from", "Zone", effect.OpEventFrom, "For `moved` and `set`, where the card was."),
		field("to", "Zone", effect.OpEventTo, "For `moved` and `set`, where the card went."),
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

func (m Member) yielding() Member {
	m.Yields = true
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
	amount   = Param{Name: "n", Type: "integer"}
	filter   = Param{Name: "filter", Type: "Filter"}
	occasion = Param{Name: "event", Type: "OccasionKeys"}
	place    = Param{Name: "place", Type: "DeckPlace", Optional: true}
	counter  = Param{Name: "name", Type: "string"}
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
	field("x", "integer", effect.OpX, "What was paid for an `any_amount`."),
	field("paid", Cards, effect.OpPaid, "The cards that the cost took or revealed, with their last values. Verbs follow them to their new zone."),
	field("answered", Answered, effect.OpAnswering, "The link that this one answers. With none it is nil, and its members still do nothing."),
	field("attack", Attack, effect.OpAttacking, "The attack in progress. With none it is nil, and its members still do nothing."),
	free("event", Event, "The event that the ability answers."),
	method("all", Cards, effect.OpAll, "Every card that matches.", filter),
	method("any", "boolean", effect.OpAny, "Whether any card matches.", filter),
	method("count", "integer", effect.OpCount, "How many cards match.", filter),
	method("happened", "boolean", effect.OpHappened, "Whether such an event has happened in this turn.", occasion),
	method("tally", "integer", effect.OpTally, "How often such an event has happened in this turn.", occasion),
	method("raise", "", effect.OpRaise, "Fires an event that a rule script declares: once for each of the cards, or without any, once.",
		Param{Name: "event", Type: "EventName"}, cards("cards").optional(), Param{Name: "amount", Type: "integer", Optional: true}),
	method("settle", "", effect.OpSettle, "Checks K.O.s and losses, and resolves the waiting triggers, before the effect goes on."),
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
	zone("support", effect.Support.Set(), "Their support zone: the set cards, and those that lie face up."),
	zone("trash", effect.Trash.Set(), "Their trash."),
	zone("deck", effect.Deck.Set(), "Their deck, top first. Choosing from it is a search, which shuffles it."),
	zone("excluded", effect.Excluded.Set(), "Their cards out of the game."),
	method("top", Cards, effect.OpTop, "The top n cards of their deck, or one. Nobody sees them until `look` or `reveal`.", amount.optional()).with(1),
	method("draw", Cards, effect.OpDraw, "Draws n cards, or one.", amount.optional()).with(1),
	method("discard", Cards, effect.OpDiscard, "They pick n cards of their hand, or one, and trash them.", amount.optional()).with(1),
	method("gain_life", "", effect.OpGainLife, "Gains Life.", amount),
	method("lose_life", "", effect.OpLoseLife, "Loses Life.", amount),
	method("recover_chakra", "", effect.OpRecoverChakra, "Turns n Chakra face up, or all of it.", amount.optional()).with(-1),
	method("spend_chakra", "", effect.OpSpendChakra, "Turns up to n Chakra face down. That is no payment.", amount).yielding(),
	method("add_chakra", "", effect.OpAddChakra, "They have n more Chakra cards, face up.", amount).yielding(),
	method("remove_chakra", "", effect.OpRemoveChakra, "They have n fewer Chakra cards, face-down ones first.", amount).yielding(),
	method("win", "", effect.OpWin, "They win the game, unless the opponent cannot lose.").yielding(),
	method("extra_turn", "", effect.OpExtraTurn, "They take a turn after this one.").yielding(),
	method("skip", "", effect.OpSkip, "Their next such phase that has not begun does not happen.", Param{Name: "phase", Type: "Phase"}).yielding(),
	method("look", Cards, effect.OpLook, "Shows the cards to this player alone.", cards("cards")),
	method("shuffle", "", effect.OpShuffle, "Shuffles their deck."),
	method("choose", Cards, effect.OpChoose, "Asks for one card, or for as many as `up_to` or `exactly` says; for fewer if fewer exist. The opponent's hidden cards are picked blind, unless the filter tests what they are.",
		Param{Name: "from", Type: "Filter|Selection|Cards"}, prompt("Choose")),
	method("order", Cards, effect.OpOrder, "Asks for the order of the cards, top first.", cards("cards"), prompt("Put these in order, top first")),
	method("pick", "string", effect.OpPick, "Asks for one of some words, and returns it.", Param{Name: "options", Type: "string[]"}, prompt("Choose one")),
	method("pick_secretly", "string", effect.OpPickSecretly, "As `pick`, but the opponent learns the answer only when the effect ends.", Param{Name: "options", Type: "string[]"}, prompt("Choose one, in secret")).yielding(),
	method("number", "integer", effect.OpPickNumber, "Asks for a number from low to high.", Param{Name: "low", Type: "integer"}, Param{Name: "high", Type: "integer"}, prompt("Choose a number")).yielding(),
	method("name_card", "string", effect.OpNameCard, "Asks for the name of any card in the pack, and returns it.", prompt("Name a card")).yielding(),
	method("may", "boolean", effect.OpMay, "Asks yes or no.", prompt("Do it?")),
	method("may_pay", "boolean", effect.OpMayPay, "Asks yes or no, and on yes pays the cost. If it cannot be paid, only no is legal.",
		Param{Name: "cost", Type: anyCost}, prompt("Pay the cost?")),
	method("create", Cards, effect.OpCreate, "Summons n tokens, or one, as far as they fit: those with a token's id, or ones that are printed like a card. A token is gone once it leaves the field.",
		Param{Name: "id", Type: "string|Cards"}, amount.optional()).with(1),
	method("gets", "", effect.OpPlayerGets, "Gives the player a lasting permission or duty, which covers all of their cards, or abilities to hold.", Param{Name: "change", Type: "PlayerChange"}),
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
	field("controller", Player, effect.OpController, "Whose side it is on. Out of play that is its owner, and in a pile its host's controller.").yielding(),
	field("face_up", "boolean", effect.OpFaceUp, "Whether it lies where both players see it; of a group, all of it.").yielding(),
	field("left", "boolean", effect.OpLeft, "Whether it has left the zone in which this ability or event found it; of a group, all of it.").yielding(),
	field("under", Cards, effect.OpUnder, "Its pile, top first.").yielding(),
	field("host", Cards, effect.OpHost, "The card that it lies under.").yielding(),
	field("rested", "boolean", effect.OpRested, "Whether it is rested; of a group, all of it."),
	field("count", "integer", effect.OpCount, "How many cards these are."),
	field("damage_taken", "integer", effect.OpDamageTaken, "The damage on it."),
	free("counters", Counters, "Its counters."),
	method("any", "boolean", effect.OpAny, "Whether there is a card here, or one that matches.", filter.optional()),
	method("only", Cards, effect.OpOnly, "Those that match, in whatever zone they are unless the filter names one.", filter),
	method("without", Cards, effect.OpWithout, "Those that are not among the others.", Param{Name: "others", Type: "Cards|Filter"}),
	method("first", Cards, effect.OpFirst, "The first n of them, or one. A zone is top first.", amount.optional()).with(1).yielding(),
	method("last", Cards, effect.OpLast, "The last n of them, or one.", amount.optional()).with(1).yielding(),
	method("ko", Cards, effect.OpKO, "K.O.s those that are in play, the Leader aside."),
	method("trash", Cards, effect.OpMoveTo, "Puts them in the trash. That is not a K.O.").with(int32(effect.Trash)),
	method("exclude", Cards, effect.OpMoveTo, "Takes them out of the game.").with(int32(effect.Excluded)),
	method("to_hand", Cards, effect.OpMoveTo, "Puts them in their owner's hand.").with(int32(effect.Hand)),
	method("to_deck", Cards, effect.OpMoveTo, "Puts them in their owner's deck, the first highest; on top unless it says otherwise.", place).with(int32(effect.Deck)),
	method("move_to", Cards, effect.OpMoveTo, "Moves as many as fit to a zone of their owner: to its bottom, or a deck's top, unless it says otherwise.", Param{Name: "zone", Type: "Zone"}, place),
	method("summon", Cards, effect.OpSummon, "Summons as many as fit, to their owner's field.", Param{Name: "how", Type: "SummonOptions", Optional: true}),
	method("put_under", Cards, effect.OpPutUnder, "Puts them face up at the bottom of the pile under a card in play.", cards("host")).yielding(),
	method("put_on", Cards, effect.OpPutOn, "The card covers a Character, which goes to the top of the pile. It is the same Character, and fires `stacked`.", cards("base")).yielding(),
	method("peel", Cards, effect.OpPeel, "Trashes the top card of each, if a Character under it can carry on as the same Character.").yielding(),
	method("transform", Cards, effect.OpTransform, "In play, each turns over, or becomes the card with that id. It is the same Character or Leader.", Param{Name: "id", Type: "string", Optional: true}).yielding(),
	method("use_support", Cards, effect.OpUseSupport, "Resolves the support of each now, for you and for free. The card stays where it is.").yielding(),
	method("rest", Cards, effect.OpRest, "Rests them."),
	method("stand", Cards, effect.OpStand, "Stands them."),
	method("damage", Cards, effect.OpDamage, "Deals damage to each; a Leader's comes off its Life.", amount),
	method("heal", Cards, effect.OpHeal, "Removes n damage from each, or all of it; a Leader gains n Life.", amount.optional()).with(-1),
	method("reveal", Cards, effect.OpReveal, "Shows them to both players. They stay where they are."),
	method("add_counters", Cards, effect.OpAddCounters, "Puts n counters, or one, on each.", counter, amount.optional()).with(1),
	method("remove_counters", Cards, effect.OpRemoveCounters, "Takes up to n counters, or one, off each.", counter, amount.optional()).with(1),
	method("gets", Cards, effect.OpGets, "Gives each a lasting effect, which ends early if the card changes zone.", Param{Name: "change", Type: "Change"}),
}
