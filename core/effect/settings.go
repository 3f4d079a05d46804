package effect

// Settings are the disputed rules that the kernel enforces. docs/rules.md gives each one's key.
type Settings struct {
	DeckSize         int
	DeckMaxSize      int // 0 is exactly DeckSize
	DeckCopies       int
	CopiesByName     bool // deck.copies_by = "name"
	MatchLeaderColor bool

	Hand     int
	Chakra   int
	Life     int
	Mulligan Mulligan

	DrawFirstTurn  int
	DrawSecondTurn int
	DrawLaterTurns int

	BattlePhase   bool
	NormalSummons int
	TurnLimit     int
	MoveLimit     int

	Characters   int
	Supports     int
	EXZone       bool
	EXCharacters int // 0 is no limit

	RecoveryWhen     RecoveryWhen
	RecoveryFromTurn int
	RecoveryAmount   int // 0 is all

	CombatFromTurn   int
	AttackAny        bool // combat.targets = "any"
	DamageLasts      DamageLasts
	AttackerResponds bool // combat.first_response = "attacker"
	NoResponseWindow bool // combat.response_window = false

	SupportFromHand FromHand // for a timing that does not say
	UsableWhenSet   bool

	TargetsAtResolution     bool // chain.targets = "resolution"
	AttackTriggersImmediate bool // chain.attack_triggers = "immediate"
	AbilitiesChain          bool // chain.abilities = "chain"
	WindowAfterSummon       bool
	FirstLinkFirst          bool // chain.order = "first_first"
	Passes                  int
	WindowBetweenLinks      bool
	TriggersChain           bool // chain.triggers = "chain"
	SupportsImmediate       bool // chain.supports = "immediate"

	ModifiersAsApplied bool // modifiers.order = "as_applied"
	DeckOut            DeckOut
	LifeLoss           LifeLoss
	Tie                Tie
}

// Mulligan says who may redraw their opening hand.
type Mulligan uint8

// The values of setup.mulligan.
const (
	MulliganSecond Mulligan = iota
	MulliganBoth
	MulliganNone
)

// RecoveryWhen says when a Leader may be rested for Chakra.
type RecoveryWhen uint8

// The values of recovery.when.
const (
	RecoverAnyTime RecoveryWhen = iota
	RecoverOwnMain
	RecoverNever
)

// DamageLasts says when damage leaves a Character.
type DamageLasts uint8

// The values of combat.damage_lasts.
const (
	DamageLastsGame DamageLasts = iota
	DamageLastsTurn
	DamageLastsBattle
)

// FromHand says when a support may be activated from the hand.
type FromHand uint8

// The values of support.from_hand, in the order of FromHandNames.
const (
	FromHandOwnTurn FromHand = iota
	FromHandNever
	FromHandAlways
)

// FromHandNames spells each FromHand.
var FromHandNames = []string{"own_turn", "never", "always"}

// DeckOut says when an empty deck loses the game.
type DeckOut uint8

// The values of loss.deck_out.
const (
	DeckOutFailedDraw DeckOut = iota
	DeckOutEmptyDeck
	DeckOutNever
)

// LifeLoss says what Life loses the game.
type LifeLoss uint8

// The values of loss.life.
const (
	LoseAtZero LifeLoss = iota
	LoseBelowZero
	LoseNever
)

// Tie says who wins when both players lose at once.
type Tie uint8

// The values of loss.tie.
const (
	TieDraws Tie = iota
	TurnPlayerLoses
	TurnPlayerWins
)
