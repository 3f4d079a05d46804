continuous { when = function(ctx) return ctx.your_turn end, affects = character { side = "yours" }, pow = values.bonus }
