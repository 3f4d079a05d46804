support {
  timing = "During Your Main",
  effect = function(ctx) ctx.opponent.field:damage(values.damage) end,
}
