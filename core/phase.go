package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Phase is a part of a turn.
type Phase uint8

// The phases. SetupPhase is turn 0, when opening hands are kept or redrawn. PackPhase is any that a rule
// script adds; [View.PhaseName] says which.
const (
	SetupPhase Phase = iota
	RefreshPhase
	DrawPhase
	MainPhase
	BattlePhase
	EndPhase
	PackPhase
)

const _ = uint(PackPhase-Phase(effect.BuiltinPhases)) + uint(Phase(effect.BuiltinPhases)-PackPhase)

var phaseNames = append(slices.Clip(effect.PhaseNames), "pack")

// String is "setup", "refresh", "draw", "main", "battle", "end" or "pack".
func (p Phase) String() string { return spell(phaseNames, p) }

// MarshalText writes the phase's String.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *Phase) UnmarshalText(text []byte) error { return unspell(phaseNames, "phase", text, p) }
