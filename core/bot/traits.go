package bot

// trait is something that one side of any game has some of. A valuer weighs each twice: for the player
// whose turn is ending, and for the one whose turn is next.
type trait int

const (
	lifePoints  trait = iota
	dangerSteps       // see danger
	handCards
	spareHandCards // beyond fullHand
	handNumbers    // how far the known cards in hand are above a middling one, in greedy's tens
	setCards
	anySetCard
	chakra1 // at least one face up
	chakra2
	chakra3
	chakra4
	moreChakra
	armed1 // a set card, and a Chakra to pay for it
	armed2
	leaderRested
	stranded // the Chakra that is face down while the Leader is rested
	bodies
	anyBody
	spareBodies // beyond fullField
	printedDMG
	printedPOW
	printedHP
	damage
	gainedDMG // what effects have added, or taken
	gainedPOW
	gainedHP
	restedBodies
	atRisk   // a tenth of what [exposed] gives
	pressure // the eighths of the enemy's Life that all the fighters' DMG comes to
	lethal   // that DMG is enough
	shortDeck
	traitCount
)

const (
	middlingCard = 350
	fullHand     = 4
	fullField    = 3
	safeDeck     = 8
)

// traits has what each is worth before any lesson, in thousandths of a point of Life, and how far a
// lesson is expected to move that.
var traits = [traitCount]struct {
	name                string
	ending, next, doubt int
}{
	lifePoints:     {"life", 870, 900, 300},
	dangerSteps:    {"danger", -120, -110, 60},
	handCards:      {"hand", 630, 750, 300},
	spareHandCards: {"spare hand", 0, 120, 200},
	handNumbers:    {"hand numbers", 2, 2, 10},
	setCards:       {"set", 1200, 1080, 300},
	anySetCard:     {"any set", 100, 100, 300},
	chakra1:        {"chakra 1", 720, 500, 400},
	chakra2:        {"chakra 2", 520, 460, 400},
	chakra3:        {"chakra 3", 330, 380, 300},
	chakra4:        {"chakra 4", 310, 340, 300},
	moreChakra:     {"more chakra", 210, 300, 200},
	armed1:         {"armed 1", 100, 0, 300},
	armed2:         {"armed 2", 140, 0, 300},
	leaderRested:   {"leader rested", 0, -100, 200},
	stranded:       {"stranded", -10, 0, 150},
	bodies:         {"bodies", 320, 320, 500},
	anyBody:        {"any body", 120, 0, 300},
	spareBodies:    {"spare bodies", -250, -90, 300},
	printedDMG:     {"dmg", 470, 650, 400},
	printedPOW:     {"pow", 45, 80, 60},
	printedHP:      {"hp", 85, 105, 60},
	damage:         {"damage", -80, -80, 80},
	gainedDMG:      {"gained dmg", 0, 0, 200},
	gainedPOW:      {"gained pow", 0, 0, 20},
	gainedHP:       {"gained hp", 10, 10, 40},
	restedBodies:   {"rested", 0, 0, 100},
	atRisk:         {"at risk", -60, -17, 50},
	pressure:       {"pressure", 110, 350, 200},
	lethal:         {"lethal", 150, 1600, 1000},
	shortDeck:      {"short deck", 0, 0, 200},
}
