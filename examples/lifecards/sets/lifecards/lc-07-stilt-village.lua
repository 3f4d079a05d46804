activated {
  cost = { rest = true },
  effect = function(ctx) ctx.you.leader:gets { pow = values.bonus, lasts = "this_turn" } end,
}
