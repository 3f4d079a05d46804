package effect

// The sizes of the tables that a pack extends, built-in entries included.
const (
	MaxZones    = 26
	MaxFields   = 16
	MaxKeywords = 64
	MaxTypes    = 32
	MaxCards    = 60_000
	MaxEvents   = 64
	MaxPhases   = int(BuiltinPhases) + 12
	MaxSteps    = int(BuiltinSteps) + 12
)

// Each set has a bit for every entry of its table.
const (
	_ = KeywordSet(1) << (MaxKeywords - 1)
	_ = TypeSet(1) << (MaxTypes - 1)
	_ = uint(InCharacterZone - 1<<Under - 1)
)

// MaxAmount bounds every number that a pack, a script or a judge may state.
const MaxAmount = 1_000_000

// Zone indexes Book.Zones.
type Zone uint8

// The built-in zones. The first three hold the cards whose abilities work. The kernel stores a
// player's cards in this order, so neighbours are the cheapest to move between.
const (
	Rules Zone = iota // the invisible card that carries the rule scripts
	Leader
	Field // the Character and EX zones together
	Trash
	Chain
	Support
	Hand
	Deck
	Excluded
	Gone // tokens that left the field, and cards that a judge took away
	BuiltinZones
)

// Under holds the cards that lie under another. It follows the pack's zones, and is not in Book.Zones.
const Under Zone = MaxZones

// ZoneSet has a bit for each Zone, and two that narrow the field.
type ZoneSet uint32

// With one of these beside the Field bit, a set means only that part of the field.
const (
	InCharacterZone ZoneSet = 1 << 30
	InEXZone        ZoneSet = 1 << 31
)

// Everywhere is every zone that a script can name.
const Everywhere = (1<<(Under+1) - 1) &^ ZoneSet(1<<Rules|1<<Gone)

// Set is the set of this one zone.
func (z Zone) Set() ZoneSet { return 1 << (z & 31) }

// Has reports whether z is in the set.
func (s ZoneSet) Has(z Zone) bool { return s&z.Set() != 0 }

// SeenBy says who knows the cards in a zone.
type SeenBy uint8

// The values of seen_by, in the order of SeenByNames.
const (
	SeenByEveryone SeenBy = iota
	SeenByOwner
	SeenByNobody
)

// SeenByNames spells each SeenBy.
var SeenByNames = []string{"everyone", "owner", "nobody"}

// ZoneDef describes a zone.
type ZoneDef struct {
	Name   string
	SeenBy SeenBy
	Limit  int // for a pack's own zone; 0 is no limit
	InPlay bool

	// The cards of a deck list that match StartsWith start here, and must number from Least to Most.
	StartsWith  *Filter
	Least, Most int32
	Shuffled    bool
}

// NumberField indexes Book.Fields.
type NumberField uint8

// The built-in number fields. Chakra is the cost of a card's support.
const (
	DMG NumberField = iota
	POW
	HP
	Life
	Chakra
	BuiltinFields
)

// Numbers holds a value for each number field.
type Numbers [MaxFields]int32

// FieldDef describes a number field.
type FieldDef struct {
	Name    string
	Default int32
}

// Type indexes Book.Types.
type Type uint8

// The built-in card types.
const (
	LeaderType Type = iota
	CharacterType
	EXType
	ChakraType
	SummonType
	RulesType
	BuiltinTypes
)

// TypeDef describes a card type.
type TypeDef struct {
	Name   string
	Fields []NumberField // what a card of this type must print
	Cannot Permission
	Zone   Zone // where a summon puts it, if that is a pack's zone
	// Special says that its summon uses no Summon card, and counts as an EX summon.
	Special bool
}

// TypeSet has a bit for each Type.
type TypeSet uint32

// Has reports whether t is in the set.
func (s TypeSet) Has(t Type) bool { return s>>(t&31)&1 != 0 }

// KeywordSet has a bit for each of Book.Keywords.
type KeywordSet uint64

// Stacking says how the numbers of several copies of a keyword combine.
type Stacking uint8

// The values of a keyword's number.
const (
	NoNumber Stacking = iota
	Sum
	Highest
)

// Keyword is a named bundle of permissions and abilities.
type Keyword struct {
	Name        string
	Text        string
	Number      Stacking
	Can, Cannot Permission
	Abilities   []*Ability
}

// KeywordValue is a keyword as a card has or gains it: "Pierce 2".
type KeywordValue struct {
	Keyword uint8
	N       int32
}

// Window is a set of moments at which a player may move. Its bits index Book.Windows.
type Window uint64

// The built-in moments, in the order of WindowNames.
const (
	AnyMoment Window = 1 << iota
	YourMain
	YourBattle
	YourTurn
	OpponentsTurn
	YourAttack
	OpponentsAttack
	OpponentsSupport
	OpponentsAbility
	OpponentsSummon
	AnyWindow
	firstPackWindow
)

// Each of a pack's phases and steps has two bits.
const _ = firstPackWindow << (2*(MaxPhases-int(BuiltinPhases)+MaxSteps-int(BuiltinSteps)) - 1)

// WindowNames spells each built-in bit of Window.
var WindowNames = []string{
	"any", "your_main", "your_battle", "your_turn", "opponents_turn", "your_attack", "opponents_attack",
	"opponents_support", "opponents_ability", "opponents_summon", "any_window",
}

// Timing says when a support or an ability may be activated.
type Timing struct {
	Name     string
	Text     string
	Windows  Window
	FromHand FromHand
	When     Func
}
