trigger {
  on = "attacks",
  optional = true,
  cost = { trash = { card { zone = "hand" } } },
  effect = function(ctx) ctx.self:gets { pow = values.pow, dmg = values.dmg, lasts = "this_battle" } end,
}
