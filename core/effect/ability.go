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
	DamageStep
	Kinds // how many there are
)

// KindNames spells each Kind.
var KindNames = []string{
	"support", "activated", "trigger", "continuous", "replace", "delayed", "amend", "summon_requirements",
	"damage_step",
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
	// Origin is where in its own script it was declared. Pos may be in a helper that the script uses.
	Origin

	// Zones is where it works, if the script names them. Otherwise it works in play.
	Zones ZoneSet
	// A Granted ability works only for those that an effect gives it to, and an Inherited one only for
	// the host of its card.
	Granted, Inherited bool

	Timings []*Timing
	Occasion
	When        Func
	Hint        string
	Prompt      string // what its questions say
	Optional    bool
	OncePerTurn bool
	OncePerGame bool
	Chain       Maybe
	Stays       bool      // a support goes to the support zone, face up
	Lasts       *Duration // how long a delayed effect waits; nil is for ever
	Cost        *Cost
	Modes       []Mode // one, unnamed, unless the script gives modes

	// A continuous ability changes the cards of Affects, or the players of Players, or else its own card.
	Affects *Filter
	Players Side
	Change  *Change

	// An amend prices the moves of Amends: with Waives only those that fail that check, and with
	// Sources only those that take their card from one of these further zones. It forbids a move for
	// which Requires does not hold. Summon requirements name all of their Sources.
	Amends   MoveSet
	Waives   string
	Sources  ZoneSet
	Requires Func

	// Set by Book.Index.
	ID      int32
	Keyword int // the keyword that carries it, or -1
	Windows Window
}

// Origin names a declaration by its script, and by how many that script made before it.
type Origin struct {
	Script string
	Order  int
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
	Prompt   string
}

// MoveSet is a set of the built-in moves that an amend can change.
type MoveSet uint16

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

// SummonMoves are both ways to summon.
const SummonMoves = NormalSummonMove | EXSummonMove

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
