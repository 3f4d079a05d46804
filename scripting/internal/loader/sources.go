package loader

import "github.com/jutsu/jutsu/scripting/internal/packfile"

// Snapshot is every file that the pack was built from, in force or not.
func (p *Pack) Snapshot() *packfile.Snapshot { return p.files }

// RuleScripts lists the rule scripts in force.
func (p *Pack) RuleScripts() []*packfile.File { return p.ruleScripts() }

// CardFiles finds a card's TOML and its script, by any spelling of its id. What is not there is nil.
func (p *Pack) CardFiles(id string) (toml, script *packfile.File) {
	if c := p.card(id); c != nil {
		return c.file, c.script
	}
	return nil, nil
}

// SureToFail counts what loads with only a warning, but fails whenever it is used.
func (p *Pack) SureToFail() (n int) {
	if len(p.findings) == 0 {
		return 0
	}
	o := p.origin
	o.strict = true
	for _, d := range build(o, everything).findings {
		if !d.Warning {
			n++
		}
	}
	return n
}
