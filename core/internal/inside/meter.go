package inside

// A Meter is told whose function is running, so that it can time scripts for a kernel that has no clock.
type Meter interface {
	// Switch takes an ability's ID, or NoAbility, and gives the one before.
	Switch(ability int32) (was int32)
}

// NoAbility is the time outside any script.
const NoAbility int32 = -1
