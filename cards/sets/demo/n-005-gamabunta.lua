local names = { "Naruto Uzumaki", "Jiraiya", "Minato Namikaze" }
local summoner = character { name = names, ex = false, zone = "trash", side = "yours" }

summon_requirements { trash = { character { pow = at_least(values.power) } } }
trigger {
  on = "summoned",
  effect = function(ctx) ctx.you:choose(summoner, "Summon"):summon() end,
}
