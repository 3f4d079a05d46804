package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/scripting"
)

// completeFiles completes with the names of files. Nothing else does, unless it asks.
var completeFiles = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

// completeFromPack completes with names from the pack.
func (a *app) completeFromPack(names func(*scripting.Pack) []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		pack, err := (&app{packFlags: a.packFlags}).loadPack()
		if err != nil {
			return nil, directive
		}
		return slices.DeleteFunc(names(pack), func(name string) bool { return !strings.HasPrefix(name, typed) }), directive
	}
}

// completeKeys completes a flag that takes KEY=VALUE with the cards' numbers.
func (a *app) completeKeys(cmd *cobra.Command, flag string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, a.completeFromPack(numberKeys, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace))
}

func numberKeys(pack *scripting.Pack) (keys []string) {
	for _, card := range pack.Rulebook().Cards() {
		for _, field := range slices.Sorted(maps.Keys(card.Numbers)) {
			if field == "chakra" {
				field = "support.chakra"
			}
			keys = append(keys, card.ID+"."+field+"=")
		}
	}
	return keys
}

func cardIDs(pack *scripting.Pack) (ids []string) {
	for _, card := range pack.Rulebook().Cards() {
		ids = append(ids, card.ID)
	}
	return ids
}
