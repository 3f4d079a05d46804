activated {
  once_per_turn = true,
  cost = { trash = card { zone = "hand" } },
  effect = function(ctx)
    if ctx.paid:any(card { trait = "Akatsuki" }) then
      ctx.you:draw()
      ctx.you:gain_life(values.gain)
    end
  end,
}
