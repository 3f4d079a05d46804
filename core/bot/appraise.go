package bot

import "github.com/jutsu/jutsu/core"

// What things are worth, in hundredths of a point of Life. Scores are whole numbers, so that a bot
// plays the same on any machine.
const (
	victory = 1_000_000_000

	lifeWorth    = 100
	dangerLife   = 8 // each point of Life below this is worth dangerWorth more than the one above it
	dangerWorth  = 12
	lethalWorth  = 800 // of attackers enough to win, which a response may yet stop
	bodyWorth    = 60
	dmgWorth     = 110
	powWorth     = 10
	hpWorth      = 14
	handWorth    = 30
	supportWorth = 50
	chakraWorth  = 80 // of the first face-up card; each next one is worth a quarter less
	exposure     = 20 // the percentage of its worth that a rested Character risks, if an enemy can K.O. it
	readiness    = 85 // the percentage of an attack's gain that counts before it is made
)

// appraiser scores positions from their numbers alone.
type appraiser struct {
	printed map[*core.Definition]numbers
	sides   [2][]fighter
}

type numbers struct{ dmg, pow, hp int }

// fighter is a Leader or a Character.
type fighter struct {
	numbers       // hp is what damage has left
	worth         int
	rested, fresh bool
}

// score is a position for one player.
type score struct {
	held  int // what they have, less what the opponent has
	ready int // what the attacks that they can still make in this turn should add
}

func (s score) total() int { return s.held + s.ready }

func (a *appraiser) appraise(v core.View, me core.Player) score {
	foe := me.Opponent()
	switch {
	case v.Winner() == me:
		return score{held: victory}
	case v.Winner() == foe:
		return score{held: -victory}
	case v.Ending() != core.NotOver:
		return score{}
	}
	s := score{held: a.side(v, me) - a.side(v, foe)}
	for i := range v.Count(me, core.Hand) {
		// A better card in hand counts for a little, so that the worst is the one to give up.
		if c := v.Card(core.Ref{Owner: me, Zone: core.Hand, Index: uint16(i)}); c.Printed != nil {
			s.held += numbers{c.DMG, c.POW, c.HP}.worth() / 64
		}
	}
	s.held += a.exposed(foe)/2 - a.exposed(me)
	if v.TurnPlayer() == me {
		s.ready = a.threat(me, v.Life(foe)) * readiness / 100
	}
	return s
}

// side is the worth of all that a player has. It also lists their fighters, Leader first.
func (a *appraiser) side(v core.View, p core.Player) int {
	sum := life(v.Life(p)) + handWorth*v.Count(p, core.Hand) + supportWorth*v.Count(p, core.Support)
	faceUp, _ := v.Chakra(p)
	for worth := chakraWorth; faceUp > 0 && worth > 0; faceUp, worth = faceUp-1, worth*3/4 {
		sum += worth
	}
	leader := v.Card(core.Ref{Owner: p, Zone: core.Leader})
	fighters := append(a.sides[p][:0], fighter{numbers: numbers{dmg: leader.DMG, pow: leader.POW}, rested: leader.Rested})
	for i := range v.Count(p, core.Field) {
		c := v.Card(core.Ref{Owner: p, Zone: core.Field, Index: uint16(i)})
		f := fighter{numbers: numbers{c.DMG, c.POW, c.HP - c.Damage}, rested: c.Rested, fresh: c.New}
		// Most changes to a card's numbers end with the turn, so they count for a small part.
		base := a.printedNumbers(c.Printed)
		base.hp = max(base.hp-c.Damage, 0)
		f.worth = (7*base.worth() + f.numbers.worth()) / 8
		sum += f.worth
		fighters = append(fighters, f)
	}
	a.sides[p] = fighters
	return sum
}

func (a *appraiser) printedNumbers(d *core.Definition) numbers {
	n, ok := a.printed[d]
	if !ok && d != nil {
		if a.printed == nil {
			a.printed = map[*core.Definition]numbers{}
		}
		n = numbers{d.Numbers["dmg"], d.Numbers["pow"], d.Numbers["hp"]}
		a.printed[d] = n
	}
	return n
}

// worth caps each number, since one that is far beyond any other card's is no better than a large one.
func (n numbers) worth() int {
	return bodyWorth + dmgWorth*min(n.dmg, 50) + powWorth*min(n.pow, 50) + hpWorth*min(n.hp, 50)
}

func life(n int) int {
	short := max(dangerLife-n, 0)
	return lifeWorth*n - dangerWorth*short*(short+1)/2
}

// exposed is what a player's rested Characters risk in the opponent's next attacks.
func (a *appraiser) exposed(p core.Player) int {
	strongest, risk := 0, 0
	for _, f := range a.sides[p.Opponent()] {
		strongest = max(strongest, f.pow)
	}
	for _, f := range a.sides[p][1:] {
		if f.rested && f.hp <= strongest {
			risk += f.worth * exposure / 100
		}
	}
	return risk
}

// threat is the gain if each standing fighter K.O.s the best rested Character that it can, or else
// hits the Leader.
func (a *appraiser) threat(p core.Player, enemyLife int) int {
	gain, damage, enemies := 0, 0, a.sides[p.Opponent()]
	for _, f := range a.sides[p] {
		if !f.rested && !f.fresh {
			damage += f.dmg
		}
	}
	if damage >= enemyLife {
		return lethalWorth + life(enemyLife) - life(0)
	}
	for _, f := range a.sides[p] {
		if f.rested || f.fresh {
			continue
		}
		left := max(enemyLife-f.dmg, 0)
		best, victim := life(enemyLife)-life(left), 0
		for i, e := range enemies {
			if i > 0 && e.rested && e.hp <= f.pow && e.worth > best {
				best, victim = e.worth, i
			}
		}
		if gain += best; victim > 0 {
			enemies[victim].worth = 0
		} else {
			enemyLife = left
		}
	}
	return gain
}
