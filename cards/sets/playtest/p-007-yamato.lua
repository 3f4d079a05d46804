-- Named targets are asked for one at a time, in the order written.
support {
  timing = "During Your Main",
  target = {
    captive = character { side = "opponents" },
    guarded = up_to(1, character { side = "yours" }),
  },
  effect = function(ctx)
    ctx.target.captive:rest():gets { cannot = { "stand" }, lasts = "during_opponents_next_turn" }
    ctx.target.guarded:gets { cannot = { "be_attacked" }, lasts = "until_your_next_turn" }
  end,
}
