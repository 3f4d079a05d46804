activated {
  once_per_turn = true,
  cost = { chakra = values.price },
  target = character { side = "opponents", rested = false, cost = at_most(values.most) },
  effect = function(ctx) ctx.targets:rest() end,
}
