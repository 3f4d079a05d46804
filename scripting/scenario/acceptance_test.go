package scenario_test

import (
	"testing"

	"github.com/jutsu/jutsu/scripting/scenario"
)

func TestAcceptance(t *testing.T) { scenario.Test(t, shipped(t), "testdata/acceptance") }
