package luahost

import (
	"fmt"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// The limits on the top levels of a pack's scripts together. Each script adds scriptSteps to a reserve
// that starts at packSteps, and spends from it, so that loading takes time in proportion to the pack.
const (
	packSteps   = 3 * loadSteps
	scriptSteps = 50_000
	maxRunaways = 3 // scripts that use up loadSteps, after which no more are run
)

// packBudget is what the top levels may still spend.
type packBudget struct {
	reserve  int
	runaways int
	spent    bool // the pack is past a limit, which is reported once
}

// available is the budget of the next script.
func (p *packBudget) available() int { return min(loadSteps, p.reserve+scriptSteps) }

func (p *packBudget) spend(steps int) { p.reserve += scriptSteps - steps }

// exhaust notes that the script at path has run out of a budget. If that stops the pack, it says why.
func (p *packBudget) exhaust(path string, budget int) diag.List {
	d := diag.Diagnostic{File: path, Line: 1}
	p.runaways++
	switch {
	case budget < loadSteps:
		d.Message = fmt.Sprintf("the pack's scripts take more than the limit of steps to load: %d, and %d more for each script", packSteps, scriptSteps)
		d.Hint = "a helper runs again for each script that uses it: split a large one, or move work from the top level into functions"
	case p.runaways == maxRunaways:
		d.Message = fmt.Sprintf("%d scripts have run out of steps while loading, so the rest are not run", maxRunaways)
		d.Hint = "mend these first"
	default:
		return nil
	}
	p.spent = true
	return diag.List{d}
}
