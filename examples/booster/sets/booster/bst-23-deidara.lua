activated {
  cost = { rest = true, ko = character { other = true } },
  target = character { side = "opponents" },
  effect = function(ctx) ctx.targets:damage(ctx.paid:without(ctx.self).pow) end,
}
