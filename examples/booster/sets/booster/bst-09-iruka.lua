support {
  timing = "Support Activated",
  target = character { side = "yours" },
  effect = function(ctx) ctx.answered:retarget(ctx.targets) end,
}
