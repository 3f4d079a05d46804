trigger { on = "summoned", effect = function(ctx) ctx.you:draw() end }
