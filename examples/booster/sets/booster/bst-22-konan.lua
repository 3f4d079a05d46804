trigger {
  on = "moved",
  from = "hand",
  to = "trash",
  target = character { side = "opponents" },
  effect = function(ctx) ctx.targets:damage(values.damage) end,
}
