local kill = { on = "ko", of = character { side = "opponents" } }

summon_requirements { from = { "hand", "trash" }, exclude = character { name = "Obito Uchiha" } }
activated {
  timing = "Quick",
  once_per_game = true,
  when = function(ctx) return ctx:tally(kill) >= values.kos end,
  effect = function(ctx) ctx.you:extra_turn() end,
}
