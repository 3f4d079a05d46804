support {
  effect = function(ctx)
    local named = card { name = ctx.you:name_card() }
    if ctx.opponent.hand:reveal():any(named) then ctx.opponent:skip("battle") end
  end,
}
