-- In a continuous effect a number may be a function, which is asked again as the game changes.
continuous { pow = function(ctx) return ctx.opponent.chakra_spent end }

trigger {
  on = "support_activated",
  of = card { side = "opponents" },
  once_per_turn = true,
  effect = function(ctx) ctx.you:recover_chakra(values.drain) end,
}
