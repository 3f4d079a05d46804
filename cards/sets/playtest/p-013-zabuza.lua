-- Whoever is asked, answers. A card's second trigger needs a name, so both have one.
trigger {
  name = "Hidden Mist",
  on = "summoned",
  effect = function(ctx)
    if ctx.opponent:pick({ "Discard", "Lose Life" }) == "Discard" then
      ctx.opponent:discard(values.cards)
    else
      ctx.opponent:lose_life(values.life)
    end
  end,
}

trigger {
  name = "Silent Killing",
  on = "attacks",
  effect = function(ctx)
    if not ctx.opponent:may_pay({ chakra = values.toll }, "Pay Chakra to parry Zabuza?") then
      ctx.self:gets { dmg = values.extra_dmg, lasts = "this_battle" }
    end
  end,
}
