support {
  timing = "During Your Opponent's Attack",
  target = up_to(values.count, character { rested = true }),
  effect = function(ctx) ctx.targets:ko() end,
}
