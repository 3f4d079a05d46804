support {
  timing = "Quick",
  target = character {},
  effect = function(ctx) ctx:later("explode", ctx.targets:damage(values.damage)) end,
}

-- turn_start happens in both players' turns, so `when` waits for the right one.
delayed {
  name = "explode",
  on = "turn_start",
  when = function(ctx) return ctx.your_turn end,
  effect = function(ctx) ctx.targets:damage(ctx:random(values.least, values.most)) end,
}
