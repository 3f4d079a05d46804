trigger {
  on = "summoned",
  target = either(leader {}, character {}),
  effect = function(ctx)
    if ctx.you:top(1):reveal():any(card { trait = "Uchiha Clan" }) then
      ctx.targets:gets { cannot = { "attack" }, lasts = "during_opponents_next_turn" }
    end
  end,
}
