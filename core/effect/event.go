package effect

// Event is something that triggers and replacements watch for.
type Event uint8

// The events, in the order of EventNames.
const (
	Summoned Event = iota
	Attacks
	Attacked
	BattleDamage
	Damaged
	KO
	LeavesField
	Rested
	SupportActivated
	Drew
	LifeLost
	ChakraRecovered
	TurnStart
	BattleEnd
	TurnEnd
	Cleanup
)

// EventNames spells each Event.
var EventNames = []string{
	"summoned", "attacks", "attacked", "battle_damage", "damaged", "ko", "leaves_field", "rested",
	"support_activated", "drew", "life_lost", "chakra_recovered", "turn_start", "battle_end", "turn_end", "cleanup",
}

// EventSet has a bit for each Event.
type EventSet uint32

// Has reports whether e is in the set.
func (s EventSet) Has(e Event) bool { return s>>(e&31)&1 != 0 }

// CardEvents happen to a card. The others reach every trigger.
const CardEvents EventSet = 1<<Drew - 1

// Replaceable events are those that a replacement can stand in for.
const Replaceable EventSet = 1<<Summoned | 1<<BattleDamage | 1<<Damaged | 1<<KO | 1<<LeavesField | 1<<Rested |
	1<<Drew | 1<<LifeLost | 1<<ChakraRecovered

// Cause says what brought an event about.
type Cause uint8

// The causes, in the order of CauseNames.
const (
	ByRule Cause = iota
	ByEffect
	ByBattle
	ByCost
	ByNormalSummon
	ByEXSummon
	ByAttack
	ByRecovery
)

// CauseNames spells each Cause.
var CauseNames = []string{"rule", "effect", "battle", "cost", "normal_summon", "ex_summon", "attack", "recovery"}

// PhaseNames spells the phases, in the order of a game.
var PhaseNames = []string{"setup", "refresh", "draw", "main", "battle", "end"}
