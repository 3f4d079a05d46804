trigger {
  on = "summoned",
  target = character { side = "opponents", pow = at_most(values.limit) },
  effect = function(ctx) ctx.targets:put_under(ctx.self) end,
}
