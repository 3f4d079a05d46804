trigger { on = "transformed", effect = function(ctx) ctx.you:add_chakra(values.cards) end }
