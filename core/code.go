package core

import (
	"math/bits"
	"slices"
)

// code is a check that a move can fail. When several fail, the first is the one reported.
type code uint8

const (
	gameOver code = iota
	notYourMove
	questionOpen
	noQuestion
	noSuchCard
	wrongZone
	noSupport
	noAbility
	negatedCard
	noBattlePhase
	noWindow
	windowOpen
	wrongPhase
	wrongTiming
	notFromHand
	setThisTurn
	tooEarly
	zoneFull
	prohibited
	summonUsed
	isRested
	summonedThisTurn
	badTarget
	targetProtected
	targetStanding
	oncePerTurn
	nothingToRecover
	conditionUnmet
	noChakra
	cannotPay
	noTargets
	badChoice
	tooFew
	noSuchMove
	legal code = 64
)

// codeNames are stable: scenarios, rule scripts and programs spell them.
var codeNames = []string{
	"game_over", "not_your_move", "question_open", "no_question", "no_such_card", "wrong_zone", "no_support",
	"no_ability", "negated", "no_battle_phase", "no_window", "window_open", "wrong_phase", "wrong_timing",
	"not_from_hand", "set_this_turn", "too_early", "zone_full", "prohibited", "summon_used", "rested",
	"summoned_this_turn", "bad_target", "target_protected", "target_standing", "once_per_turn",
	"nothing_to_recover", "condition_unmet", "no_chakra", "cannot_pay", "no_targets", "bad_choice", "too_few",
	"no_such_move",
}

// RefusalCodes lists every [Refusal.Code].
func RefusalCodes() []string { return slices.Clone(codeNames) }

func codeNamed(name string) code {
	if i := slices.Index(codeNames, name); name != "" && i >= 0 {
		return code(i)
	}
	return legal
}

// codes is a set of failed checks.
type codes uint64

func (s *codes) add(c code)          { *s |= 1 << c }
func (s codes) has(c code) bool      { return s&(1<<c) != 0 }
func (s codes) without(c code) codes { return s &^ (1 << c) }
func (s codes) first() code          { return code(bits.TrailingZeros64(uint64(s))) }
