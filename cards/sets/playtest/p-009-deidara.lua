support {
  timing = "During Your Main",
  target = character {},
  effect = function(ctx) ctx.targets:damage(values.damage) end,
}
