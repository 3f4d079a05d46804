support {
  timing = "During Your Opponent's Attack",
  target = character { ex = false },
  effect = function(ctx) ctx.targets:ko() end,
}
