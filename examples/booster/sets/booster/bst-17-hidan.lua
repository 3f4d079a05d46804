activated { zone = "trash", cost = { life = values.price }, effect = function(ctx) ctx.self:summon() end }
