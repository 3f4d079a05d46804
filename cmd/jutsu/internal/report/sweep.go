package report

import (
	"fmt"
	"math"
	"strings"
)

// swept names the key of a sweep: "N-007 Minato Namikaze's pow", or a setting.
func (c Compare) swept() string {
	if c.SweepCard == "" {
		return c.SweepKey
	}
	_, key, _ := strings.Cut(c.SweepKey, ".")
	return c.SweepCard + "'s " + key
}

func (c Compare) sweep() []section {
	t := &table{Head: []string{c.SweepKey, "A wins", "difference", "95% interval", "turns", "verdict"}, Words: 1}
	line := &chart{X: c.swept(), Y: "change in A's win rate, in points"}
	byVerdict := map[string][]string{}
	var level *Step
	for i, s := range c.Sweep {
		value, d := fmt.Sprint(s.Value), s.WinRateA
		if s.Pairs == 0 {
			t.add(nil, value, "", "", "", "", "no games")
			continue
		}
		verdict, entry := direction(d, "higher", "lower"), value
		if verdict == "same" {
			verdict = "as it is"
		} else if d.Excludes(0) {
			entry += " (" + points(d.Value) + ")"
		}
		byVerdict[verdict] = append(byVerdict[verdict], entry)
		if level == nil || s.tilt() < level.tilt() {
			level = &c.Sweep[i]
		}
		t.add(&d, value, percent(s.Changed.WinRateA.Value), points(d.Value), pointRange(d), fmt.Sprintf("%.2f", s.Changed.MeanTurns), verdict)
		line.Points = append(line.Points, point{value, d})
	}
	s := section{Title: "Result", Table: t, Note: caveat(c.Base)}
	if level == nil {
		return []section{s}
	}
	s.Chart = line
	s.Text = []string{fmt.Sprintf("Each value of %s played the same seeds as the pack as it is, with which A wins %s.", c.swept(), percent(c.Base.WinRateA.Value))}
	if others, _, ok := strings.Cut(c.Change, ", "+c.SweepKey+"="); ok {
		s.Text = append(s.Text, "Each also has "+others+".")
	}
	for _, part := range [][3]string{
		{"higher", "and", "A wins more with %s."},
		{"lower", "and", "A wins less with %s."},
		{"cannot tell", "or", "These games cannot tell the difference that %s makes from none."},
	} {
		if values := byVerdict[part[0]]; len(values) > 0 {
			s.Text = append(s.Text, fmt.Sprintf(part[2], listed(values, part[1])))
		}
	}
	s.Text = append(s.Text, fmt.Sprintf("The match-up is nearest to level with %v, where A wins %s.", level.Value, percent(level.Changed.WinRateA.Value)))
	return []section{s}
}

// tilt is how far the changed games are from level.
func (s Step) tilt() float64 { return math.Abs(s.Changed.WinRateA.Value - s.Changed.WinRateB.Value) }
