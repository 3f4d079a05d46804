continuous {
  when = function(ctx) return ctx.your_turn and ctx.self.pow >= values.power end,
  gains = { "Rush" },
}
