support {
  timing = "Quick",
  target = character {},
  effect = function(ctx)
    ctx.self:summon()
    ctx.targets:gets { pow = times(values.times), lasts = "this_turn" }
  end,
}
