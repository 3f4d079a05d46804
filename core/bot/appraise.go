package bot

import (
	"github.com/jutsu/jutsu/core"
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
	valuer *valuer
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
	return a.scoreBoard(me, v.TurnPlayer())
}

func (a *appraiser) scoreBoard(me, turnPlayer core.Player) score {
	mine, theirs := &a.board.Sides[me&1], &a.board.Sides[me&1^1]
	s := score{held: sideWorth(mine) - sideWorth(theirs)}
	for _, worth := range mine.Held {
		// A better card in hand counts for a little, so that the worst is the one to give up.
		s.held += worth / 64
	}
	s.held += exposed(theirs.Fighters, mine.Fighters)/2 - exposed(mine.Fighters, theirs.Fighters)
	if turnPlayer == me {
		s.ready = threat(mine.Fighters, theirs.Fighters, theirs.Life, plainLife) * readiness / 100
	}
	return s
}

func (a *appraiser) read(v core.View) {
	a.view, a.board.Whole = v, a.valuer != nil
	core.Inside().Read(&a.view, &a.board)
}

// sideWorth is the worth of all that a player has. It also gives each Character its own.
func sideWorth(s *inside.Side) int {
	sum := plainLife.of(s.Life) + handWorth*s.Hand + supportWorth*s.Support + chakraWorths[min(s.FaceUp, len(chakraWorths)-1)]
	characters := s.Fighters[1:]
	for i := range characters {
		f := &characters[i]
		if f.Changed || f.Damage != 0 {
			// Most changes to a card's numbers end with the turn, so they count for a small part.
			printed := inside.Numbers{DMG: f.Printed.DMG, POW: f.Printed.POW, HP: max(f.Printed.HP-f.Damage, 0)}
			f.Worth = (7*printed.Worth() + f.Numbers.Worth()) / 8
		}
		sum += f.Worth
	}
	return sum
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
func exposed(fighters, enemies []inside.Fighter) (risk int) {
	strongest := int32(-1)
	for i := 1; i < len(fighters); i++ {
		f := &fighters[i]
		if f.Rested && strongest < 0 {
			strongest = mostPOW(enemies)
		}
		if f.Rested && f.HP <= strongest {
			risk += f.Worth * exposure / 100
		}
	}
	return risk
}

func mostPOW(fighters []inside.Fighter) (most int32) {
	for i := range fighters {
		most = max(most, fighters[i].POW)
	}
	return most
}

// threat is the gain if each standing fighter K.O.s the best rested Character that it can, or else
// hits the Leader. It uses up the enemies' worths.
func threat(fighters, enemies []inside.Fighter, enemyLife int, life lifeScale) int {
	gain, damage := 0, 0
	for i := range fighters {
		if f := &fighters[i]; !f.Rested && !f.Waits {
			damage += int(f.DMG)
		}
	}
	if damage >= enemyLife {
		return life.lethal + life.of(enemyLife) - life.of(0)
	}
	for j := range fighters {
		f := &fighters[j]
		if f.Rested || f.Waits {
			continue
		}
		left := max(enemyLife-int(f.DMG), 0)
		best, victim := life.of(enemyLife)-life.of(left), 0
		for i := 1; i < len(enemies); i++ {
			if e := &enemies[i]; e.Rested && e.HP <= f.POW && e.Worth > best {
				best, victim = e.Worth, i
			}
		}
		if gain += best; victim > 0 {
			enemies[victim].Worth = 0
		} else {
			enemyLife = left
		}
	}
	return gain
}
