support {
  timing = "During Your Main",
  target = character { side = "opponents" },
  effect = function(ctx) ctx.targets:rest() end,
}
