-- A rule change: with house.last_stand Life or less, your Characters have Rush.
local life = rules.house.last_stand or 5

continuous {
  name = "Last stand",
  when = function(ctx) return ctx.you.life <= life end,
  affects = character { side = "yours" },
  gains = { "Rush" },
}
