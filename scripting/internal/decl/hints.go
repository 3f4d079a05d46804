package decl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// filterKeyHint says how to write a key that denies or bounds one of a filter's, or is "".
func filterKeyHint(key string, names []string) string {
	if plain, ok := diag.Negated(key, names); ok {
		if plain == "rested" || plain == "ex" {
			return "write " + plain + " = false"
		}
		return fmt.Sprintf("write where = function(ctx) return not ctx.card:any(card { %s = ... }) end,\n"+
			"or take them out of some cards with :without(card { %[1]s = ... })", plain)
	}
	limit, field, _ := strings.Cut(key, "_")
	bound := map[string]string{"min": "at_least", "max": "at_most"}[limit]
	if bound != "" && slices.Contains(names, "base_"+strings.TrimPrefix(field, "base_")) {
		return fmt.Sprintf("write %s = %s(n)", field, bound)
	}
	return ""
}

// permissionHint says how to write a key such as cannot_attack, or is "".
func permissionHint(key string, names, permissions []string) string {
	if !slices.Contains(names, "cannot") {
		return ""
	}
	if what, ok := diag.Negated(key, permissions); ok {
		return fmt.Sprintf("write cannot = { %q }", what)
	}
	if what, ok := strings.CutPrefix(key, "can_"); ok && slices.Contains(permissions, what) {
		return fmt.Sprintf("write can = { %q }", what)
	}
	return ""
}

// paymentHint says how a script takes a payment, if name is a verb for one, or is "".
func paymentHint(object *api.Object, name string) string {
	verb, what, _ := strings.Cut(name, "_")
	if object.Name != api.Player || !slices.Contains([]string{"spend", "pay", "use", "lose"}, verb) || what != "chakra" && what != "life" {
		return ""
	}
	if what == "chakra" && verb == "lose" {
		return "write :spend_chakra(n) to turn it face down, or :remove_chakra(n) to take the cards away"
	}
	return fmt.Sprintf("give the ability cost = { %s = 1 }, or ask inside its effect with :may_pay { %[1]s = 1 }", what)
}
