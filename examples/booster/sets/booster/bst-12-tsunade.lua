trigger {
  on = "summoned",
  effect = function(ctx)
    local call = ctx.you:number(1, 6, "Call the roll")
    if ctx:random(6) >= call then
      ctx.you:gain_life(call)
    else
      ctx.you:lose_life(values.stake)
    end
  end,
}
