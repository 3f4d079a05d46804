support {
  timing = "During Your Opponent's Attack",
  effect = function(ctx)
    ctx.self:summon()
    ctx.attack:interrupt()
  end,
}
