trigger { on = "summoned", effect = function(ctx) ctx.you:gain_life(values.life) end }
