package effect

// Permission is a set of things that a card or a player can or cannot do.
type Permission uint32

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
	BeTargeted
	Lose
	GainLife
)

// PlayerPermissions make sense only for a player. On a card in play they bind its controller.
const PlayerPermissions = Summon | Draw | RecoverChakra | Lose | GainLife

// PermissionNames spells each bit of Permission.
var PermissionNames = []string{
	"attack", "attack_when_summoned", "attack_standing", "be_attacked", "be_ko", "be_summoned", "be_set",
	"stand", "activate", "summon", "draw", "recover_chakra", "be_targeted", "lose", "gain_life",
}

// Shield is a set of effects that skip a card: a bit for each Kind of the controller's own in the
// low half, and of the opponent's in the high half.
type Shield uint32

// ShieldHalf is the width of one player's half of a Shield.
const ShieldHalf = 16

const _ = uint(ShieldHalf - Kinds) // every Kind has a bit

// Swapped exchanges the two players' halves.
func (s Shield) Swapped() Shield { return s<<ShieldHalf | s>>ShieldHalf }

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
	Numbers           []NumberChange
	Gains             []KeywordValue
	Loses             KeywordSet
	Can, Cannot, Must Permission
	AttacksOnly       *Filter
	Shield            Shield
	Negated           bool
	Abilities         []Origin // granted ones
	Words             *Words

	// Only `gets` has these.
	Lasts               Duration
	Uses                int32 // it ends once its abilities have been used this often; 0 is never
	Controller          *Who
	CopyOf, AbilitiesOf *Group
}

// Words are names, traits and colours that a card gains: as written, and as filters compare them.
type Words struct {
	Names, Traits, Colors []string
	Key                   CardKey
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
