trigger { on = "ko", effect = function(ctx) ctx.you:draw() end }
