-- An optional trigger always asks first, and its cost is paid only on a yes.
trigger {
  on = "attacks",
  optional = true,
  cost = { trash = { card { zone = "hand" } } },
  effect = function(ctx)
    ctx.self:gets { pow = values.extra_pow, dmg = values.extra_dmg, lasts = "this_battle" }
  end,
}
