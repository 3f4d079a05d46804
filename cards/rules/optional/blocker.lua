-- The keyword Blocker. No shipped card prints it, so every Character with at least house.blocker_hp
-- printed HP has it.                                               B activate Ino: Blocker
keyword {
  name = "Blocker",
  text = "Rest this to become the target of an attack.",
  abilities = {
    activated {
      timing = "During Your Opponent's Attack",
      chain = false,
      cost = { rest = true },
      effect = function(ctx) ctx.attack:redirect(ctx.self) end,
    },
  },
}

continuous {
  name = "Sturdy Characters block",
  affects = character { side = "yours", base_hp = at_least(rules.house.blocker_hp or 8) },
  gains = { "Blocker" },
}
