support {
  timing = "Quick",
  target = character {},
  effect = function(ctx)
    ctx.self:summon()
    ctx.targets:gets { unaffected_by = { kind = "support", side = "opponents" }, lasts = "this_turn" }
  end,
}
