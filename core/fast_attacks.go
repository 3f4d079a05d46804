package core

import (
	"math/bits"

	"github.com/jutsu/jutsu/core/internal/check"
)

// inPlayHandles are the handles of each player's rules card, Leader and field.
var inPlayHandles = func() (handles [2][64 + 1]Ref) {
	for p := A; p <= B; p++ {
		handles[p][Rules], handles[p][Leader] = Ref{p, Rules, 0}, Ref{p, Leader, 0}
		for i := range uint16(mostScanned) {
			handles[p][uint16(Field)+i] = Ref{p, Field, i}
		}
	}
	return handles
}()

// fighting gives the cards of a scan that stand, those that have arrived in this turn without Rush, and those of
// which only the checks can tell.
func (g *Game) fighting(p Player, s *inPlayScan) (standing, waiting, unsure uint64) {
	_, slow, unsure := s.printed.split()
	rested, arrived, changed := s.state.split()
	if g.statuses {
		unsure |= changed
	}
	return g.allFighters(p) &^ rested, slow & arrived, unsure &^ (1 << Rules)
}

func (g *Game) allFighters(p Player) uint64 { return 1<<(int(Field)+g.count(p, Field)&31) - 1<<Leader }

// listOrdinaryAttacks finds the targets once for all the attackers that need pass the same checks.
func (g *Game) listOrdinaryAttacks(p Player, s *inPlayScan) {
	standing, waiting, unsure := g.fighting(p, s)
	attackers, reaching := standing&(unsure|^waiting), uint64(0)
	for left := attackers & unsure; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		failed, ignored := g.checkAttacker(g.zonesFrom(p, Rules, Field)[i])
		attackers &^= oneIf(failed != 0) << i
		reaching |= oneIf(ignored.Has(check.TargetStanding)) << i
	}
	if attackers == 0 {
		return
	}
	targets, inReach := g.findTargets(p ^ 1)
	moves, n := g.roomFor(bits.Len64(attackers)*bits.Len64(inReach)), len(g.moves)
	yours, theirs, blank := &inPlayHandles[p&1], &inPlayHandles[p&1^1], [1]Move{{Player: p, Kind: Attack}}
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
	s := scanInPlay(g.cards, g.lanes[0], fighters, g.turn)
	s.printed, s.state = s.printed<<Leader, s.state<<Leader
	standing, _, unsure := g.fighting(p, &s)
	inReach = g.allFighters(p)
	targets = inReach&^standing | 1<<Leader
	if g.settings.AttackAny {
		targets = inReach
	}
	for ; unsure != 0; unsure &= unsure - 1 {
		i := bits.TrailingZeros64(unsure)
		failed := g.checkTarget(fighters[i-int(Leader)])
		targets = targets&^(1<<i) | oneIf(failed == 0)<<i
		inReach &^= oneIf(failed.Without(check.TargetStanding) != 0) << i
	}
	return targets, inReach
}
