-- The player picks a mode, then that mode's target. A mode with no target left cannot be picked.
support {
  timing = "Quick",
  modes = {
    {
      name = "Heal",
      target = character { side = "yours" },
      effect = function(ctx)
        ctx.targets:heal():gets { cannot = { "be_ko" }, lasts = "until_end_of_your_next_turn" }
      end,
    },
    {
      name = "Rally",
      target = character { side = "yours", rested = true },
      effect = function(ctx) ctx.targets:stand() end,
    },
    {
      name = "Strike",
      target = character {},
      effect = function(ctx) ctx.targets:damage(values.damage) end,
    },
  },
}
