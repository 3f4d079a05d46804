support {
  timing = "During Your Opponent's Attack",
  effect = function(ctx)
    ctx.self:summon()
    ctx.you:gain_life(values.life)
  end,
}
