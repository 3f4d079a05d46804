package effect

// Permission is a set of things that a card or a player can or cannot do.
type Permission uint16

// The permissions, in the order of PermissionNames.
const (
	Attack Permission = 1 << iota
	AttackWhenSummoned
	AttackStanding
	BeAttacked
	BeKO
	BeSummoned
	BeSet
	Stand
	Activate
	Summon
	Draw
	RecoverChakra
)

// PlayerPermissions make sense only for a player. On a card in play they bind its owner.
const PlayerPermissions = Summon | Draw | RecoverChakra

// PermissionNames spells each bit of Permission.
var PermissionNames = []string{
	"attack", "attack_when_summoned", "attack_standing", "be_attacked", "be_ko", "be_summoned", "be_set",
	"stand", "activate", "summon", "draw", "recover_chakra",
}

// Shield is a set of effects that skip a card: a bit for each Kind of the controller's own in the
// low byte, and of the opponent's in the high byte.
type Shield uint16

// Arithmetic is how a modifier changes a number.
type Arithmetic uint8

// The kinds of modifier.
const (
	Add Arithmetic = iota
	Times
	SetTo
)

// NumberChange modifies one field.
type NumberChange struct {
	Field NumberField
	How   Arithmetic
	Amount
}

// Change is what `gets` and `continuous` do to a card or a player.
type Change struct {
	Numbers     []NumberChange
	Gains       []KeywordValue
	Loses       KeywordSet
	Can, Cannot Permission
	Shield      Shield
	Negated     bool
	Lasts       Duration
}

// Duration says when a resolved effect ends.
type Duration uint8

// The durations, in the order of DurationNames.
const (
	ThisBattle Duration = iota
	ThisTurn
	UntilYourNextTurn
	UntilEndOfYourNextTurn
	UntilEndOfOpponentsNextTurn
	DuringOpponentsNextTurn
	WhileOnField
)

// DurationNames spells each Duration.
var DurationNames = []string{
	"this_battle", "this_turn", "until_your_next_turn", "until_end_of_your_next_turn",
	"until_end_of_opponents_next_turn", "during_opponents_next_turn", "while_on_field",
}
