package core

import (
	"math/bits"

	"github.com/jutsu/jutsu/core/internal/check"
)

// inPlayHandles are the handles of each player's rules card, Leader and field.
var inPlayHandles = func() (handles [2][mostScanned + Field]Ref) {
	for p := A; p <= B; p++ {
		handles[p][Rules], handles[p][Leader] = Ref{p, Rules, 0}, Ref{p, Leader, 0}
		for i := range uint16(mostScanned) {
			handles[p][uint16(Field)+i] = Ref{p, Field, i}
		}
	}
	return handles
}()

// listOrdinaryAttacks finds the targets once for all the attackers that need pass the same checks.
func (g *Game) listOrdinaryAttacks(p Player) {
	fighters := g.fighters(p)
	rested, waiting, unsure := g.scanFighters(fighters)
	attackers, reaching := (1<<len(fighters)-1)&^rested&(unsure|^waiting), uint64(0)
	for left := attackers & unsure; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		failed, ignored := g.checkAttacker(fighters[i])
		attackers &^= flag(failed != 0) << i
		reaching |= flag(ignored.Has(check.TargetStanding)) << i
	}
	if attackers == 0 {
		return
	}
	targets, inReach := g.findTargets(p ^ 1)
	moves, n := g.roomFor(bits.OnesCount64(attackers)*bits.OnesCount64(inReach)), len(g.moves)
	yours, theirs, blank := inPlayHandles[p&1][Leader:], inPlayHandles[p&1^1][Leader:], [1]Move{{Player: p, Kind: Attack}}
	for ; attackers != 0; attackers &= attackers - 1 {
		i, left := bits.TrailingZeros64(attackers), targets
		if reaching>>i&1 != 0 {
			left = inReach
		}
		for ; left != 0; left, n = left&(left-1), n+1 {
			m := &moves[n]
			*m = blank[0]
			m.Card, m.Target = yours[i], theirs[bits.TrailingZeros64(left)]
		}
	}
	g.moves = moves[:n]
}

// findTargets gives the fighters of a player that may be attacked, and those too that could be if they were rested.
func (g *Game) findTargets(p Player) (targets, inReach uint64) {
	fighters := g.fighters(p)
	rested, _, unsure := g.scanFighters(fighters)
	inReach = 1<<len(fighters) - 1
	targets = rested | 1
	if g.settings.AttackAny {
		targets = inReach
	}
	for ; unsure != 0; unsure &= unsure - 1 {
		i := bits.TrailingZeros64(unsure)
		failed := g.checkTarget(fighters[i])
		targets = targets&^(1<<i) | flag(failed == 0)<<i
		inReach &^= flag(failed.Without(check.TargetStanding) != 0) << i
	}
	return targets, inReach
}
