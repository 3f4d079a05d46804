trigger {
  on = "summoned",
  target = character { side = "opponents", rested = true, cost = at_most(values.most) },
  effect = function(ctx) ctx.targets:ko() end,
}
