activated {
  cost = { chakra = values.chakra },
  target = character {},
  effect = function(ctx) ctx.targets:gets { pow = values.pow, lasts = "this_turn" } end,
}
