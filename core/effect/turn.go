package effect

// Phase indexes Book.Phases.
type Phase uint8

// The built-in phases, in the order of PhaseNames and of a game.
const (
	SetupPhase Phase = iota
	RefreshPhase
	DrawPhase
	MainPhase
	BattlePhase
	EndPhase
	BuiltinPhases
)

// PhaseNames spells the built-in phases.
var PhaseNames = []string{"setup", "refresh", "draw", "main", "battle", "end"}

// PhaseSet has a bit for each Phase, and StepSet for each Step.
type (
	PhaseSet uint32
	StepSet  uint32
)

const (
	_ = PhaseSet(1) << (MaxPhases - 1)
	_ = StepSet(1) << (MaxSteps - 1)
)

// Opening is what a pack's phase lets the players do.
type Opening uint8

// The values of `opens`. OpeningNames spells all but the first.
const (
	OpensNothing Opening = iota
	OpensMoves
	OpensWindow
)

// OpeningNames spells OpensMoves and OpensWindow.
var OpeningNames = []string{"moves", "window"}

// PhaseDef describes a phase. A built-in one has only its name.
type PhaseDef struct {
	Name  string
	After Phase
	Opens Opening
	Moves MoveSet
	Moments
}

// Moments are the two timing windows that a pack's phase or step adds.
type Moments struct{ Yours, Opponents Window }

// Step indexes Book.Steps.
type Step uint8

// The built-in steps of an attack, in the order of StepNames and of an attack.
const (
	NoStep Step = iota // there is no attack
	Declare
	Respond
	Damage
	BuiltinSteps
)

// StepNames spells the built-in steps.
var StepNames = []string{"none", "declare", "respond", "damage"}

// Party is who may act in a step of an attack.
type Party uint8

// The parties. PartyNames spells all but the first.
const (
	NoParty Party = iota
	Defender
	Attacker
	BothParties
)

// PartyNames spells Defender, Attacker and BothParties.
var PartyNames = []string{"defender", "attacker", "both"}

// StepDef describes a step of an attack.
type StepDef struct {
	Name   string
	After  Step
	Window Party
	First  Party // in a window for both; NoParty leaves it to combat.first_response
	Limit  int32 // activations that close a window for one player; 0 is no limit
	Moments
}

func builtinPhases() (phases []PhaseDef) {
	for _, name := range PhaseNames {
		phases = append(phases, PhaseDef{Name: name})
	}
	return phases
}

func builtinSteps() (steps []StepDef) {
	for _, name := range StepNames {
		steps = append(steps, StepDef{Name: name})
	}
	steps[Respond].Window, steps[Respond].Moments = BothParties, Moments{YourAttack, OpponentsAttack}
	return steps
}

// AddMoments makes the timing windows of a new phase or step.
func (b *Book) AddMoments(name string) Moments {
	m := Moments{Yours: 1 << len(b.Windows), Opponents: 2 << len(b.Windows)}
	b.Windows = append(b.Windows, "your_"+name, "opponents_"+name)
	return m
}

// PhaseOrder lists the phases of a turn as they come.
func (b *Book) PhaseOrder() []Phase {
	return ordered(RefreshPhase, BuiltinPhases, len(b.Phases), func(p Phase) Phase { return b.Phases[p].After })
}

// StepOrder lists the steps of an attack as they come, whether or not the settings leave one out.
func (b *Book) StepOrder() []Step {
	return ordered(Declare, BuiltinSteps, len(b.Steps), func(s Step) Step { return b.Steps[s].After })
}

// ordered puts each of a pack's entries directly after its anchor, before that anchor's later siblings.
func ordered[T ~uint8](first, builtin T, all int, after func(T) T) (order []T) {
	var add func(T)
	add = func(anchor T) {
		order = append(order, anchor)
		for own := builtin; int(own) < all; own++ {
			if after(own) == anchor {
				add(own)
			}
		}
	}
	for anchor := first; anchor < builtin; anchor++ {
		add(anchor)
	}
	return order
}
