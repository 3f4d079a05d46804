trigger { on = "summoned", effect = function(ctx) ctx.opponent:discard(values.cards) end }
