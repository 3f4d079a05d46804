package effect

// Func is a function that a script wrote. It keeps no state, so what it does depends only on what
// its Host answers. Many goroutines may run one Func at once.
type Func interface {
	// Run returns a condition as 0 or 1, a number as itself, and 0 for an effect.
	Run(h Host) (int32, *Fault)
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
	Code   Code
	Who    Who
	Cards  Group
	Other  Group
	N      int32
	Max    int32
	Filter *Filter
	Change *Change
	Cost   *Cost
	Text   string
	Words  []string
	Pos    Pos
}

// Code is the kind of an operation.
type Code uint8

// Operations that only read. Each comment gives the operands, then the result.
const (
	OpSelf         Code = iota // Group
	OpSubject                  // Group: the card that a filter, a continuous effect or an amend is looking at
	OpTargets                  // Group
	OpTarget                   // Text; Group
	OpYourTurn                 // 0 or 1
	OpTurn                     // number
	OpPhase                    // index of PhaseNames
	OpKeywordN                 // number
	OpAnswering                // 0 or 1
	OpAnsweredCard             // Group
	OpAttacking                // 0 or 1
	OpAttacker                 // Group
	OpAttackTarget             // Group
	OpEventName                // index of EventNames
	OpEventCard                // Group
	OpEventBy                  // Group
	OpEventPlayer              // Who
	OpEventCause               // index of CauseNames
	OpEventAmount              // number
	OpAll                      // Filter; Group
	OpLife                     // Who; number
	OpChakra                   // Who; number
	OpChakraSpent              // Who; number
	OpZone                     // Who, N a ZoneSet; Group
	OpTop                      // Who, N; Group
	OpCount                    // Cards; number
	OpAny                      // Cards; 0 or 1
	OpNth                      // Cards, N from 1; Group
	OpOnly                     // Cards, Filter; Group
	OpWithout                  // Cards, Other; Group
	OpSame                     // Cards, Other; 0 or 1
	OpNumber                   // Cards, N a NumberField; their total
	OpBaseNumber               // Cards, N a NumberField; their printed total
	OpPrinted                  // Cards, Text the field's name; index of Book.Cards, or -1 for no card
	OpZoneOf                   // Cards; Zone, or -1 for no card
	OpOwner                    // Cards; Who
	OpRested                   // Cards; 0 or 1
	OpDamageTaken              // Cards; their total
	OpCounters                 // Cards, Text; their total
	OpPrint                    // Text
	firstVerb
)

// Verbs change the game or ask a question, so a condition may not use them. A verb on cards
// returns a Group.
const (
	OpNegate         Code = firstVerb + iota
	OpInterrupt           //
	OpRedirect            // Cards
	OpLater               // Text, Cards
	OpProceed             // N the new amount, or -1
	OpRandom              // N, Max; a number between them
	OpRandomCards         // Cards, N; Group
	OpDraw                // Who, N; Group
	OpDiscard             // Who, N; Group
	OpGainLife            // Who, N
	OpLoseLife            // Who, N
	OpRecoverChakra       // Who, N or -1 for all
	OpLook                // Who, Cards
	OpShuffle             // Who
	OpChoose              // Who, Filter or Cards, N to Max of them, Text the prompt
	OpOrder               // Who, Cards, Text the prompt
	OpPick                // Who, Words, Text the prompt; index of Words, or -1 for Nobody
	OpMay                 // Who, Text the prompt; 0 or 1
	OpMayPay              // Who, Cost, Text the prompt; 0 or 1
	OpCreate              // Who, Text a folded id, N; Group
	OpPlayerGets          // Who, Change
	OpKO                  // Cards
	OpMoveTo              // Cards, N a Zone
	OpSummon              // Cards, N a set of SummonNegated and SummonRested
	OpToDeck              // Cards, N an index of DeckPlaceNames
	OpRest                // Cards
	OpStand               // Cards
	OpDamage              // Cards, N
	OpHeal                // Cards, N or -1 for all
	OpReveal              // Cards
	OpAddCounters         // Cards, Text, N
	OpRemoveCounters      // Cards, Text, N
	OpGets                // Cards, Change
)

// IsVerb reports whether the operation changes the game or asks a question.
func (c Code) IsVerb() bool { return c >= firstVerb }

// The options of OpSummon.
const (
	SummonNegated = 1 << iota
	SummonRested
)

// The places of OpToDeck, in the order of DeckPlaceNames.
const (
	DeckTop = iota
	DeckBottom
	DeckShuffled
)

// DeckPlaceNames spells each place in a deck.
var DeckPlaceNames = []string{"top", "bottom", "shuffle"}
