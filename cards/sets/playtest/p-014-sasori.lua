deck_rule { limit = values.copies, text = "Sasori is limited." }
summon_requirements { trash = { character { trait = "Akatsuki" } } }

trigger {
  name = "Human Puppet",
  on = "summoned",
  target = up_to(1, character { other = true }),
  effect = function(ctx)
    ctx.targets:gets { negated = true, dmg = set_to(values.puppet_dmg), lasts = "while_on_field" }
  end,
}

trigger {
  name = "Spare Body",
  on = "leaves_field",
  effect = function(ctx)
    if ctx.you:may("Shuffle Sasori into your deck?") then ctx.self:to_deck("shuffle") end
  end,
}
