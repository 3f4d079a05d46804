-- The keyword Pierce N. No shipped card prints it, so every EX Character has Pierce house.ex_pierce.
keyword {
  name = "Pierce",
  number = "sum",
  text = "When this K.O.s a Character in battle, its owner loses {n} Life.",
  abilities = {
    trigger {
      on = "ko",
      of = character { side = "opponents" },
      when = function(ctx) return ctx.event.cause == "battle" and ctx.event.by == ctx.self end,
      effect = function(ctx) ctx.opponent:lose_life(ctx.n) end,
    },
  },
}

continuous {
  name = "EX Characters pierce",
  affects = character { side = "yours", ex = true },
  gains = { "Pierce " .. (rules.house.ex_pierce or 1) },
}
