keywords { "Rush" }
summon_requirements { trash = { character {}, character { trait = "The Taka" } } }
trigger {
  on = "summoned",
  target = character {},
  effect = function(ctx) ctx.targets:ko() end,
}
