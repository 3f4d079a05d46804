package effect

// Event is something that triggers and replacements watch for. It indexes Book.Events.
type Event uint8

// The built-in events, in the order of EventNames.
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
	LifeGained
	ChakraPaid
	GameStart
	PhaseStart
	StepStart
	Moved
	Stood
	Set
	Targeted
	AbilityActivated
	Redirected
	CountersAdded
	Stacked
	Transformed
	ControlChanged
	BuiltinEvents
)

// EventNames spells each built-in Event.
var EventNames = []string{
	"summoned", "attacks", "attacked", "battle_damage", "damaged", "ko", "leaves_field", "rested",
	"support_activated", "drew", "life_lost", "chakra_recovered", "turn_start", "battle_end", "turn_end", "cleanup",
	"life_gained", "chakra_paid", "game_start", "phase_start", "step_start",
	"moved", "stood", "set", "targeted", "activated", "redirected", "counters_added", "stacked", "transformed", "control_changed",
}

// EventSet has a bit for each Event.
type EventSet uint64

const _ = EventSet(1) << (MaxEvents - 1) // every Event has a bit

// Has reports whether e is in the set.
func (s EventSet) Has(e Event) bool { return s>>(e&63)&1 != 0 }

// CardlessEvents never have a card, and so reach every trigger.
const CardlessEvents EventSet = 1<<Drew | 1<<LifeLost | 1<<ChakraRecovered | 1<<TurnStart | 1<<BattleEnd | 1<<TurnEnd |
	1<<Cleanup | 1<<LifeGained | 1<<ChakraPaid | 1<<GameStart | 1<<PhaseStart | 1<<StepStart

// CardEvents always happen to a card. A pack's own events are in neither set.
const CardEvents = (1<<BuiltinEvents - 1) &^ CardlessEvents

// ZoneChanges are the events that a card's own trigger follows from any zone.
const ZoneChanges EventSet = 1<<Moved | 1<<Set

// Replaceable events are those that a replacement can stand in for.
const Replaceable EventSet = 1<<Summoned | 1<<BattleDamage | 1<<Damaged | 1<<KO | 1<<LeavesField | 1<<Rested |
	1<<Drew | 1<<LifeLost | 1<<ChakraRecovered | 1<<LifeGained | 1<<Stood

// Occasion describes events: those that an ability answers, or that a script asks about. An empty
// set of zones, phases or steps narrows nothing.
type Occasion struct {
	On       EventSet
	Of       *Filter
	From, To ZoneSet  // of a Moved
	Phases   PhaseSet // in which it happens
	Steps    StepSet  // in which it happens
	Side     Side     // of the event's player
}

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
