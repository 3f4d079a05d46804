package effect

// Func is a function that a script wrote. It keeps no state, so what it does depends only on what
// its Host answers. Many goroutines may run one Func at once.
type Func interface {
	// Run returns a condition as 0 or 1, a number as itself, and 0 for an effect.
	Run(h Host) (int32, *Fault)
	// Interpret is Run without any short cut, for the tests that hold the two to the same results.
	Interpret(h Host) (int32, *Fault)
}

// Host is the game as a running Func meets it.
type Host interface {
	// Do performs one operation. It unwinds the move by panicking, to ask a question or to report a
	// fault, and a Func lets that panic through.
	Do(op *Op) int32
	// Steps is what remains of the move's budget. A Func takes its own work from it.
	Steps() *int
}

// Fault is a script's mistake, met while it ran.
type Fault struct {
	Pos       Pos
	Message   string
	Hint      string
	Exhausted bool // the move ran out of steps
}

// Group names cards that the host holds for the running Func. Groups are numbered from 1 in the
// order that the Func obtains them.
type Group int32

// Nothing is the empty group.
const Nothing Group = 0

// Who names a player from the point of view of the ability's controller.
type Who int32

// The players. Nobody owns an empty group; a verb on Nobody does nothing.
const (
	You Who = iota
	Opponent
	Nobody
)

// Op is one operation. Its Code says which other fields count.
type Op struct {
	Code     Code
	Who      Who
	Cards    Group
	Other    Group
	N        int32
	Max      int32
	Filter   *Filter
	Change   *Change
	Cost     *Cost
	Occasion *Occasion
	Text     string
	Words    []string
	Pos      Pos
}

// Code is the kind of an operation.
type Code uint8

// The operations. Each comment gives the operands, then the result. A verb on cards gives a Group.
const (
	OpSelf            Code = iota // Group
	OpSubject                     // Group: the card that a filter, a continuous effect or an amend is looking at
	OpTargets                     // Group
	OpTarget                      // Text; Group
	OpPaid                        // Group
	OpX                           // number
	OpYourTurn                    // 0 or 1
	OpTurn                        // number
	OpPhase                       // Phase
	OpKeywordN                    // number
	OpAnswering                   // 0 or 1
	OpAnsweredCard                // Group
	OpAnsweredTargets             // Group
	OpAttacking                   // 0 or 1
	OpAttacker                    // Group
	OpAttackTarget                // Group
	OpAttackStep                  // Step
	OpEventName                   // Event
	OpEventCard                   // Group
	OpEventBy                     // Group
	OpEventPlayer                 // Who
	OpEventCause                  // Cause
	OpEventAmount                 // number
	OpEventFrom                   // Zone, or -1
	OpEventTo                     // Zone, or -1
	OpHappened                    // Occasion; 0 or 1
	OpTally                       // Occasion; number
	OpAll                         // Filter; Group
	OpLife                        // Who; number
	OpChakra                      // Who; number
	OpChakraSpent                 // Who; number
	OpZone                        // Who, N a ZoneSet; Group
	OpTop                         // Who, N; Group
	OpCount                       // Cards; number
	OpAny                         // Cards; 0 or 1
	OpNth                         // Cards, N from 1; Group
	OpFirst                       // Cards, N; Group
	OpLast                        // Cards, N; Group
	OpOnly                        // Cards, Filter; Group
	OpWithout                     // Cards, Other; Group
	OpSame                        // Cards, Other; 0 or 1
	OpNumber                      // Cards, N a NumberField; their total
	OpBaseNumber                  // Cards, N a NumberField; their printed total
	OpPrinted                     // Cards, Text the member's name; a number for Book.CardNumbered, or -1 for no card
	OpZoneOf                      // Cards, Text the member's name; Zone, or -1 for no card
	OpOwner                       // Cards, Text the member's name; Who
	OpController                  // Cards, Text the member's name; Who
	OpRested                      // Cards; 0 or 1
	OpFaceUp                      // Cards; 0 or 1
	OpLeft                        // Cards; 0 or 1
	OpUnder                       // Cards; Group
	OpHost                        // Cards; Group
	OpDamageTaken                 // Cards; their total
	OpCounters                    // Cards, Text; their total
	OpPrint                       // Text

	OpNegate
	OpCopy
	OpRetarget // Cards
	OpInterrupt
	OpRedirect    // Cards
	OpLater       // Text, Cards
	OpProceed     // N the new amount, or -1
	OpRaise       // Max an Event, N the amount
	OpRaiseFor    // the same, and Cards
	OpSettle      //
	OpRandom      // N, Max; a number between them
	OpRandomCards // Cards, N; Group

	OpDraw          // Who, N; Group
	OpDiscard       // Who, N; Group
	OpGainLife      // Who, N
	OpLoseLife      // Who, N
	OpRecoverChakra // Who, N or -1 for all
	OpSpendChakra   // Who, N
	OpAddChakra     // Who, N
	OpRemoveChakra  // Who, N
	OpWin           // Who
	OpExtraTurn     // Who
	OpSkip          // Who, N a Phase
	OpLook          // Who, Cards
	OpShuffle       // Who
	OpChoose        // Who, Filter or Cards, N to Max of them, Text the prompt
	OpOrder         // Who, Cards, Text the prompt
	OpPick          // Who, Words, Text the prompt; index of Words, or -1 for Nobody
	OpPickSecretly  // the same
	OpPickNumber    // Who, N to Max, Text the prompt; number
	OpNameCard      // Who, Text the prompt; index of Book.CardNames, or -1 for Nobody
	OpMay           // Who, Text the prompt; 0 or 1
	OpMayPay        // Who, Cost, Text the prompt; 0 or 1
	OpCreate        // Who, Text a folded id, N; Group
	OpCreateLike    // Who, Cards, N; Group
	OpPlayerGets    // Who, Change

	OpKO             // Cards
	OpMoveTo         // Cards, N a Zone, Max a Place
	OpSummon         // Cards, N a set of the Summon options, Who the controller under SummonFor
	OpPutUnder       // Cards, Other
	OpPutOn          // Cards, Other
	OpPeel           // Cards
	OpTransform      // Cards, Text a folded id or ""
	OpUseSupport     // Cards
	OpRest           // Cards
	OpStand          // Cards
	OpDamage         // Cards, N
	OpHeal           // Cards, N or -1 for all
	OpReveal         // Cards
	OpAddCounters    // Cards, Text, N
	OpRemoveCounters // Cards, Text, N
	OpGets           // Cards, Change

	Codes // how many there are
)

// readers are the operations that only read.
var readers = [Codes]bool{
	OpSelf: true, OpSubject: true, OpTargets: true, OpTarget: true, OpPaid: true, OpX: true, OpYourTurn: true,
	OpTurn: true, OpPhase: true, OpKeywordN: true, OpAnswering: true, OpAnsweredCard: true, OpAnsweredTargets: true,
	OpAttacking: true, OpAttacker: true, OpAttackTarget: true, OpAttackStep: true, OpEventName: true,
	OpEventCard: true, OpEventBy: true, OpEventPlayer: true, OpEventCause: true, OpEventAmount: true,
	OpEventFrom: true, OpEventTo: true, OpHappened: true, OpTally: true, OpAll: true, OpLife: true, OpChakra: true,
	OpChakraSpent: true, OpZone: true, OpTop: true, OpCount: true, OpAny: true, OpNth: true, OpFirst: true,
	OpLast: true, OpOnly: true, OpWithout: true, OpSame: true, OpNumber: true, OpBaseNumber: true, OpPrinted: true,
	OpZoneOf: true, OpOwner: true, OpController: true, OpRested: true, OpFaceUp: true, OpLeft: true, OpUnder: true,
	OpHost: true, OpDamageTaken: true, OpCounters: true, OpPrint: true,
}

// IsVerb reports whether the operation changes the game or asks a question, which a condition may not.
func (c Code) IsVerb() bool { return !readers[c] }

// The options of OpSummon.
const (
	SummonNegated = 1 << iota
	SummonRested
	SummonFor
)

// Place is where in a zone a card goes.
type Place uint8

// The places. PlaceNames spells all but the first.
const (
	AtEnd Place = iota // the bottom, but a card that is in the zone already stays where it is
	OnTop
	AtBottom
	Shuffled
)

// PlaceNames spells OnTop, AtBottom and Shuffled.
var PlaceNames = []string{"top", "bottom", "shuffle"}

// MaxOptions bounds the numbers that one question offers.
const MaxOptions = 10_000
