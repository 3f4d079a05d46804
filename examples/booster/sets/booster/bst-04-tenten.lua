support { target = character { side = "yours" }, effect = function(ctx) ctx.self:put_under(ctx.targets) end }
continuous { inherited = true, pow = values.bonus }
trigger { inherited = true, on = "attacks", effect = function(ctx) ctx.you:draw() end }
