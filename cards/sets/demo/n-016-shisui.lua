support {
  timing = "Support Activated",
  effect = function(ctx)
    ctx.answered:negate()
    ctx.you:gets { cannot = { "recover_chakra" }, lasts = "until_end_of_your_next_turn" }
  end,
}
