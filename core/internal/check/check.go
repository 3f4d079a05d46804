// Package check names the checks that a move can fail, and puts them in order: when several fail, the
// first is the one reported.
package check

import (
	"math/bits"
	"slices"
)

// Code is one check.
type Code uint8

// The checks, in the order of Names.
const (
	GameOver Code = iota
	NotYourMove
	QuestionOpen
	NoQuestion
	NoSuchCard
	WrongZone
	NoSupport
	NoAbility
	Negated
	NoBattlePhase
	NoWindow
	WindowOpen
	WrongPhase
	WrongTiming
	NotFromHand
	SetThisTurn
	TooEarly
	ZoneFull
	Prohibited
	SummonUsed
	Rested
	SummonedThisTurn
	BadTarget
	TargetProtected
	TargetStanding
	OncePerTurn
	OncePerGame
	NothingToRecover
	ConditionUnmet
	NoChakra
	CannotPay
	NoTargets
	MustAttack
	BadChoice
	TooFew
	NoSuchMove
	count

	// Legal is what a move that fails no check gets.
	Legal Code = 64
)

const _ = Failed(1) << (count - 1) // every Code has a bit

// Names are stable: scenarios, rule scripts and programs spell them.
var Names = []string{
	"game_over", "not_your_move", "question_open", "no_question", "no_such_card", "wrong_zone", "no_support",
	"no_ability", "negated", "no_battle_phase", "no_window", "window_open", "wrong_phase", "wrong_timing",
	"not_from_hand", "set_this_turn", "too_early", "zone_full", "prohibited", "summon_used", "rested",
	"summoned_this_turn", "bad_target", "target_protected", "target_standing", "once_per_turn", "once_per_game", "nothing_to_recover",
	"condition_unmet", "no_chakra", "cannot_pay", "no_targets", "must_attack", "bad_choice", "too_few",
	"no_such_move",
}

// Named finds a check by its name, or gives Legal.
func Named(name string) Code {
	if i := slices.Index(Names, name); i >= 0 {
		return Code(i)
	}
	return Legal
}

// Failed is a set of checks.
type Failed uint64

// Add puts a check in the set.
func (f *Failed) Add(c Code) { *f |= 1 << c }

// Has reports whether a check is in the set.
func (f Failed) Has(c Code) bool { return f&(1<<c) != 0 }

// Without is the set without one check.
func (f Failed) Without(c Code) Failed { return f &^ (1 << c) }

// First is the check to report, or Legal if the set is empty.
func (f Failed) First() Code { return Code(bits.TrailingZeros64(uint64(f))) }
