// Package tune searches for the smallest change to cards' numbers that levels a match-up.
//
// It screens one push of every number on a few seeds, and keeps those that help. Then, round by round,
// it proposes answers of up to three changes whose effects should add up to the gap, and races them,
// giving more seeds to those that are near level and small. The best few are confirmed on fresh seeds.
//
// The invariants:
//   - The outcome depends on the seed, and never on the workers or the clock.
//   - Every figure in the outcome is from the fresh seeds, so the luck that won a race is not in it.
//   - A change that does not load, or whose games meet a fault that the pack's do not, is dropped.
package tune
