support {
  cost = { chakra = any_amount(1, values.most) },
  target = character { side = "yours", ex = false, pow = at_most(values.limit) },
  effect = function(ctx) ctx.you:create(ctx.targets, ctx.x) end,
}
