local naruto = card { name = "Naruto Uzumaki", zone = { "deck", "trash" }, side = "yours" }

keywords { "Rush" }
summon_requirements { trash = { character {}, character { pow = at_least(values.power) } } }
trigger {
  on = "summoned",
  effect = function(ctx) ctx.you:choose(up_to(1, naruto), "Summon"):summon { negated = true } end,
}
