summon_requirements { trash = { character {} } }
trigger {
  on = "summoned",
  effect = function(ctx) ctx.you:top(1):reveal():only(character { ex = false }):summon() end,
}
