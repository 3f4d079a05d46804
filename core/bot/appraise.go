package bot

import (
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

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

// chakraWorths is what so many face-up cards are worth together. Any further one adds nothing.
var chakraWorths = func() []int {
	sums := []int{0}
	for worth := chakraWorth; worth > 0; worth = worth * 3 / 4 {
		sums = append(sums, sums[len(sums)-1]+worth)
	}
	return sums
}()

// appraiser scores positions: from their numbers alone, or with a valuer by what was learned.
type appraiser struct {
	view   core.View
	board  inside.Board
	sides  [2][]fighter
	valuer *valuer
}

type numbers struct{ dmg, pow, hp int }

// numbersOf gives a fighter's numbers as they are now and as printed, with what damage has left of its HP.
func numbersOf(f *inside.Fighter) (now, printed numbers) {
	n := &f.Printed.Numbers
	return numbers{f.DMG, f.POW, f.HP - f.Damage}, numbers{int(n[effect.DMG]), int(n[effect.POW]), max(int(n[effect.HP])-f.Damage, 0)}
}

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
	a.read(v)
	if a.valuer != nil {
		return a.valuer.score(&a.board, me, v.TurnPlayer())
	}
	s := score{held: a.side(me) - a.side(foe)}
	for _, c := range a.board.Sides[me].Held {
		// A better card in hand counts for a little, so that the worst is the one to give up.
		s.held += numbers{c.DMG, c.POW, c.HP}.worth() / 64
	}
	s.held += exposed(a.sides[foe], a.sides[me])/2 - exposed(a.sides[me], a.sides[foe])
	if v.TurnPlayer() == me {
		s.ready = threat(a.sides[me], a.sides[foe], a.board.Sides[foe].Life, plainLife) * readiness / 100
	}
	return s
}

func (a *appraiser) read(v core.View) {
	a.view, a.board.Whole = v, a.valuer != nil
	core.Inside().Read(&a.view, &a.board)
}

// side is the worth of all that a player has. It also lists their fighters, Leader first.
func (a *appraiser) side(p core.Player) int {
	s := &a.board.Sides[p]
	sum := plainLife.of(s.Life) + handWorth*s.Hand + supportWorth*s.Support + chakraWorths[min(s.FaceUp, len(chakraWorths)-1)]
	fighters := inside.Resize(&a.sides[p], len(s.Fighters))
	for i := range fighters {
		c, f := &s.Fighters[i], &fighters[i]
		now, printed := numbersOf(c)
		f.numbers, f.rested, f.fresh, f.worth = now, c.Rested, c.New, 0
		if i > 0 {
			// Most changes to a card's numbers end with the turn, so they count for a small part.
			f.worth = now.worth()
			if printed != now {
				f.worth = (7*printed.worth() + f.worth) / 8
			}
			sum += f.worth
		}
	}
	return sum
}

// worth caps each number, since one that is far beyond any other card's is no better than a large one.
func (n numbers) worth() int {
	return bodyWorth + dmgWorth*min(n.dmg, 50) + powWorth*min(n.pow, 50) + hpWorth*min(n.hp, 50)
}

// lifeScale is what Life is worth: each point, each step of danger, and attackers enough to take it all.
type lifeScale struct{ point, danger, lethal int }

var plainLife = lifeScale{lifeWorth, dangerWorth, lethalWorth}

func (s lifeScale) of(life int) int { return s.point*life - s.danger*danger(life) }

func danger(life int) int {
	short := max(dangerLife-life, 0)
	return short * (short + 1) / 2
}

// exposed is what some rested Characters risk in the enemies' next attacks.
func exposed(fighters, enemies []fighter) int {
	strongest, risk := 0, 0
	for i := range enemies {
		strongest = max(strongest, enemies[i].pow)
	}
	for i := 1; i < len(fighters); i++ {
		if f := &fighters[i]; f.rested && f.hp <= strongest {
			risk += f.worth * exposure / 100
		}
	}
	return risk
}

// threat is the gain if each standing fighter K.O.s the best rested Character that it can, or else
// hits the Leader. It uses up the enemies' worths.
func threat(fighters, enemies []fighter, enemyLife int, life lifeScale) int {
	gain, damage := 0, 0
	for i := range fighters {
		if f := &fighters[i]; !f.rested && !f.fresh {
			damage += f.dmg
		}
	}
	if damage >= enemyLife {
		return life.lethal + life.of(enemyLife) - life.of(0)
	}
	for j := range fighters {
		f := &fighters[j]
		if f.rested || f.fresh {
			continue
		}
		left := max(enemyLife-f.dmg, 0)
		best, victim := life.of(enemyLife)-life.of(left), 0
		for i := 1; i < len(enemies); i++ {
			if e := &enemies[i]; e.rested && e.hp <= f.pow && e.worth > best {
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
