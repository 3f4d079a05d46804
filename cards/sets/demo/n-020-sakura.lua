support {
  timing = "During Your Opponent's Attack",
  target = character {},
  effect = function(ctx) ctx.targets:to_hand() end,
}
