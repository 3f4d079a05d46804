local shield = replace { name = "Sand", granted = true, on = "damaged", effect = function() end }

support {
  timing = "Quick",
  target = character {},
  effect = function(ctx) ctx.targets:gets { abilities = { shield }, uses = 1, lasts = "this_turn" } end,
}
