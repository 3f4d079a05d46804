support {
  target = character { side = "opponents" },
  effect = function(ctx) ctx.targets:gets { controller = ctx.you, gains = "Rush", lasts = "this_turn" }:stand() end,
}
