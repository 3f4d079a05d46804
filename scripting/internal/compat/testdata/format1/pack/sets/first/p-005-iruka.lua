local deck = use "deck"

trigger {
  on = "summoned",
  effect = function(ctx) deck.dig(ctx.you, values.look, card { trait = "Team 7" }) end,
}

-- `of` makes a replacement watch other cards than its own.
replace {
  on = "ko",
  of = character { side = "yours", trait = "Team 7" },
  when = function(ctx) return ctx.event.cause == "effect" end,
  optional = true,
  effect = function(ctx) ctx.self:trash() end,
}
