package api

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Values are what constructors and declarations return.
var Values = []Value{
	{"Filter", "A description of cards."},
	{"Selection", "A filter or a group, with how many to pick."},
	{"Bound", "A range for a number in a filter."},
	{"Modifier", "A change to a number that is not an addition."},
	{"Ability", "A declared ability, which a keyword can take, or an effect grant."},
	{"AnyAmount", "An amount in a cost that the payer picks."},
	{"CostChoice", "Several costs, of which the payer picks one."},
}

func declaration(name, table, returns, doc string, role Role) Global {
	return Global{Name: name, Role: role, Params: []Param{{Name: "keys", Type: table}}, Returns: returns, Doc: doc}
}

func constructor(name, returns, doc string, params ...Param) Global {
	return Global{Name: name, Role: Constructor, Params: params, Returns: returns, Doc: doc}
}

func (g Global) yielding() Global {
	g.Yields = true
	return g
}

var (
	filterKeys = Param{Name: "keys", Type: "FilterKeys", Optional: true}
	among      = Param{Name: "among", Type: "Filter|Cards"}
	operand    = Param{Name: "n", Type: "integer|fun(ctx: Context): integer"}
)

// Globals are the names that every script sees, beside Lua's own.
var Globals = []Global{
	declaration("support", "SupportKeys", "", "The card's support. Its name and Chakra cost are the `[support]` of its TOML.", Declaration),
	declaration("activated", "ActivatedKeys", "Ability", "An ability that a player activates. In a rule script it is a new move.", Declaration),
	declaration("trigger", "TriggerKeys", "Ability", "An ability that answers an event.", Declaration),
	declaration("continuous", "ContinuousKeys", "Ability", "A change that holds while the ability works, for whatever matches now.", Declaration),
	declaration("replace", "ReplaceKeys", "Ability", "An effect that happens instead of an event.", Declaration),
	declaration("delayed", "DelayedKeys", "Ability", "A trigger that `ctx:later` starts, and that fires once.", Declaration),
	declaration("keywords", "KeywordName[]", "", "The card's keywords, each with its number if it takes one: `keywords { \"Rush\", \"Pierce 2\" }`.", Declaration),
	declaration("summon_requirements", "RequirementKeys", "", "What a player's summon of the card asks for. A summon by an effect ignores it.", Declaration),
	declaration("deck_rule", "DeckRuleKeys", "", "A limit on deck building. On a card, it binds the decks that hold that card.", Declaration),

	declaration("keyword", "KeywordKeys", "", "A new keyword.", RuleDeclaration),
	declaration("timing", "TimingKeys", "", "A new timing.", RuleDeclaration),
	declaration("amend", "AmendKeys", "", "Puts a price or a condition on a built-in move, waives one of its checks, or lets it take a card from a further zone. It binds its own player's moves.", RuleDeclaration),
	declaration("field", "FieldKeys", "", "A new number field: a TOML key, a filter key, and a number that effects can change.", RuleDeclaration),
	declaration("zone", "ZoneKeys", "", "A new zone for each player.", RuleDeclaration),
	declaration("card_type", "CardTypeKeys", "", "A new card type.", RuleDeclaration),
	declaration("event", "EventKeys", "", "A new event, which `ctx:raise` fires.", RuleDeclaration).yielding(),
	declaration("phase", "PhaseKeys", "", "A new phase of the turn. It adds the timing windows `your_NAME` and `opponents_NAME`, by whose turn it is.", RuleDeclaration).yielding(),
	declaration("step", "StepKeys", "", "A new step of an attack. It adds the timing windows `your_NAME` and `opponents_NAME`, by whose attack it is.", RuleDeclaration).yielding(),
	declaration("damage_step", "DamageStepKeys", "", "Takes the place of the built-in damage of a battle. A pack may load only one.", RuleDeclaration).yielding(),

	constructor("card", "Filter", "Any card. Without `zone` it looks on the field, and in `affects` everywhere.", filterKeys),
	constructor("character", "Filter", "A Character, EX included. Without `zone` it looks on the field.", filterKeys),
	constructor("leader", "Filter", "A Leader.", filterKeys),
	{Name: "either", Role: Constructor, Params: []Param{filter}, Rest: true, Returns: "Filter", Doc: "What matches any of the filters."},
	constructor("up_to", "Selection", "From none to n of them.", amount, among, prompt("")),
	constructor("exactly", "Selection", "n of them.", amount, among, prompt("")),
	constructor("at_least", "Bound", "n or more.", amount),
	constructor("at_most", "Bound", "n or less.", amount),
	constructor("between", "Bound", "From low to high, both included.", Param{Name: "low", Type: "integer"}, Param{Name: "high", Type: "integer"}),
	constructor("times", "Modifier", "Multiplies the number. Only a `continuous` may give a function.", operand),
	constructor("set_to", "Modifier", "Replaces the printed number. Only a `continuous` may give a function.", operand),
	constructor("any_amount", "AnyAmount", "Chakra, Life or counters in a cost: the payer picks how much, from 0 unless it says. The effect reads `ctx.x`.",
		Param{Name: "low", Type: "integer", Optional: true}, Param{Name: "high", Type: "integer", Optional: true}).yielding(),
	{Name: "one_of", Role: Constructor, Params: []Param{{Name: "cost", Type: "Cost"}}, Rest: true, Returns: "CostChoice", Yields: true, Doc: "A choice of costs. It is asked even if only one can be paid."},

	{Name: "use", Role: Function, Params: []Param{{Name: "name", Type: "string"}}, Returns: "any", Doc: "Runs `lib/NAME.lua` with this script's `values`, and returns what it returns. For the top level."},
	{Name: "print", Role: Function, Params: []Param{{Name: "value", Type: "any"}}, Rest: true, Doc: "Writes to the designer's log."},
	{Name: "values", Role: Data, Returns: "table<string, any>", Doc: "The `[values]` of the card's TOML."},
	{Name: "rules", Role: Data, Returns: "table<string, any>", Doc: "The settings, such as `rules.deck.size`. A key under `rules.house` is nil if no profile gives it."},
}

// Words for a few keys, beside those that package effect spells.
var (
	Sides       = []string{"yours", "opponents", "both"}
	PlayerSets  = []string{"you", "opponent", "both"}
	SummonKinds = []string{"normal", "special"}
	// PhaseMoves are the built-in moves, then "summon" for both ways to summon.
	PhaseMoves = append(slices.Clone(effect.MoveNames), "summon")
	Stackings  = []string{"sum", "max"}
	// EffectKinds are the kinds of ability, then "ability" for all but a support.
	EffectKinds = append(slices.Clone(effect.KindNames[:effect.Delayed+1]), "ability")
)

func waivable() []string {
	codes := slices.Concat(effect.Waivable...)
	slices.Sort(codes)
	return slices.Compact(codes)
}

// Enums are the sets of words that keys take.
var Enums = []Enum{
	{Name: "EventName", Words: effect.EventNames, Open: true, Doc: "What can happen. Those from `drew` to `step_start` have no card, and reach every trigger in both players' turns. `moved` is any change of zone, `stood` is by an effect, `activated` is an ability, and `redirected` happens to the attack's new target."},
	{Name: "Cause", Words: effect.CauseNames, Doc: "What brought an event about."},
	{Name: "Duration", Words: effect.DurationNames, Doc: "When a lasting effect ends. `while_on_field` is as long as the card stays; for a player, the source."},
	{Name: "Permission", Words: effect.PermissionNames, Doc: "What `can` and `cannot` name. `cannot` binds verbs as well as moves, and beats `can`. On a card in play, `summon`, `draw`, `recover_chakra`, `lose` and `gain_life` bind its controller. `can be_attacked` holds while standing. `be_targeted` is by the opponent's `target`. `lose` covers Life, the deck and the opponent's `win`."},
	{Name: "Phase", Words: effect.PhaseNames, Open: true, Doc: "The parts of a turn."},
	{Name: "Step", Words: effect.StepNames[effect.Declare:], Open: true, Doc: "The steps of an attack."},
	{Name: "Opening", Words: effect.OpeningNames, Doc: "What a phase opens. With `moves` the turn player acts until `next`. With `window` both may, the turn player first."},
	{Name: "PhaseMove", Words: PhaseMoves, Doc: "The built-in moves that a phase can allow, as in Main. `summon` is both ways to summon."},
	{Name: "Party", Words: effect.PartyNames, Doc: "Who acts in a step. One player acts alone, all that they activate resolves at once, and their pass ends it."},
	{Name: "SummonKind", Words: SummonKinds, Doc: "How a type is summoned. `special` uses no Summon card, and counts as an `ex_summon`."},
	{Name: "Duty", Words: effect.PermissionNames[:1], Doc: "What `must` names. The turn cannot end while the card has an attack that costs nothing."},
	{Name: "Zone", Words: effect.NewBook(effect.Settings{}).ZoneNames(), Open: true, Doc: "The zones. `field` is `characters` and `ex` together, and `under` is every pile."},
	{Name: "CardType", Words: []string{"leader", "character", "ex", "chakra", "summon"}, Open: true, Doc: "The card types."},
	{Name: "KeywordName", Open: true, Doc: "A keyword that a rule script declares."},
	{Name: "TimingName", Open: true, Doc: "A timing that a rule script declares."},
	{Name: "Side", Words: Sides, Doc: "Whose, from the point of view of the ability's controller."},
	{Name: "Players", Words: PlayerSets, Doc: "Which players a continuous effect binds."},
	{Name: "DeckPlace", Words: effect.PlaceNames, Doc: "Where in a deck, or in another zone."},
	{Name: "EffectKind", Words: EffectKinds, Doc: "Kinds of effect. `ability` is all but `support`."},
	{Name: "Window", Words: effect.WindowNames, Open: true, Doc: "Moments for a timing. `your_main` and `your_battle` need no window open. `opponents_support` and `opponents_ability` need that to be the chain's last link. `your_attack` and `opponents_attack` are the step `respond`."},
	{Name: "FromHand", Words: effect.FromHandNames, Doc: "When a support may be activated from the hand."},
	{Name: "MoveName", Words: effect.MoveNames, Doc: "The built-in moves that `amend` can change. `support` and `activate` are the activation of a support and of an ability."},
	{Name: "Check", Words: waivable(), Doc: "The checks that `amend` can waive, by their refusal codes."},
	{Name: "SeenBy", Words: effect.SeenByNames, Doc: "Who knows the cards in a zone."},
	{Name: "Stacking", Words: Stackings, Doc: "How the numbers of several copies of a keyword combine."},
}
