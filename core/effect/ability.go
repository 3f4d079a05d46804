package effect

// Pos is a line of a script.
type Pos struct {
	File string
	Line int
}

// Kind is the declaration that made an ability.
type Kind uint8

// The kinds of ability, in the order of KindNames.
const (
	SupportAbility Kind = iota
	Activated
	Trigger
	Continuous
	Replace
	Delayed
	Amend
	SummonRequirements
)

// KindNames spells each Kind.
var KindNames = []string{
	"support", "activated", "trigger", "continuous", "replace", "delayed", "amend", "summon_requirements",
}

// Maybe is a condition that may be left unsaid.
type Maybe uint8

// The values of a Maybe.
const (
	Unsaid Maybe = iota
	Yes
	No
)

// Allows reports whether v meets the condition.
func (m Maybe) Allows(v bool) bool { return m == Unsaid || (m == Yes) == v }

// Ability is one declaration of a card, a keyword or a rule script.
type Ability struct {
	Kind Kind
	// Owner and Name identify the ability across reloads. Owner is a card's id, a keyword's name or
	// a rule script's path.
	Owner string
	Name  string
	Pos   Pos
	// Script is the card's or the rule's own file. Pos may be in a helper that it uses.
	Script string

	Timings     []*Timing
	On          EventSet
	Of          *Filter
	When        Func
	Hint        string
	Optional    bool
	OncePerTurn bool
	Chain       Maybe
	Cost        *Cost
	Modes       []Mode // one, unnamed, unless the script gives modes

	// A continuous ability changes the cards of Affects, or the players of Players, or else its own card.
	Affects *Filter
	Players Side
	Change  *Change

	// An amend prices the moves of Amends, or with Waives only those that fail that check.
	Amends MoveSet
	Waives string

	// Set by Book.Index.
	ID      int32
	Keyword int // the keyword that carries it, or -1
	Windows Window
	Plain   bool // it has one timing, no condition, and no cost but a fixed amount of Chakra
}

// Mode is one way to use an ability.
type Mode struct {
	Name    string
	Targets []Selection
	Effect  Func
}

// Selection asks for between Min and Max cards.
type Selection struct {
	Name     string
	Filter   *Filter
	Min, Max int32
}

// Amount is a number that a script gives outright or computes.
type Amount struct {
	N  int32
	Fn Func
}

// Cost is paid whole or not at all, and only with the payer's own cards.
type Cost struct {
	Chakra, Life        Amount
	RestSelf, TrashSelf bool
	Rest, Trash         []Selection
	Counters            []CounterCost
}

// CounterCost takes counters from the ability's own card.
type CounterCost struct {
	Name string
	N    int32
}

// MoveSet is a set of the built-in moves that an amend can change.
type MoveSet uint8

// The built-in moves, in the order of MoveNames.
const (
	NormalSummonMove MoveSet = 1 << iota
	EXSummonMove
	SetMove
	SupportMove
	AbilityMove
	AttackMove
	RecoverMove
)

// MoveNames spells each bit of MoveSet.
var MoveNames = []string{"normal_summon", "ex_summon", "set", "support", "activate", "attack", "recover"}

// Waivable lists, for each of MoveNames, the checks that an amend can waive, by their refusal codes.
var Waivable = [][]string{
	{"wrong_phase", "summon_used", "zone_full"},
	{"wrong_phase", "zone_full"},
	{"wrong_phase", "zone_full"},
	{"wrong_timing", "not_from_hand", "set_this_turn", "once_per_turn"},
	{"wrong_timing", "once_per_turn"},
	{"wrong_phase", "too_early", "rested", "summoned_this_turn", "target_standing"},
	{"wrong_timing", "too_early", "rested"},
}
