-- A normal summon costs Chakra: the card's `cost`, or house.summon_cost if its TOML gives none.
field { name = "cost", default = rules.house.summon_cost or 1 }

amend {
  name = "Summon cost",
  move = "normal_summon",
  cost = { chakra = function(ctx) return ctx.card.cost end },
}
