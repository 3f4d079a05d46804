support {
  timing = "Support Activated",
  effect = function(ctx)
    ctx.answered:negate()
    ctx.you:lose_life(values.life)
  end,
}
