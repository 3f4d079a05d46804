activated {
  name = "Mimic",
  cost = { chakra = values.chakra },
  target = character { other = true },
  effect = function(ctx) ctx.self:gets { copy_of = ctx.targets, traits = "Akatsuki", lasts = "until_your_next_turn" } end,
}
