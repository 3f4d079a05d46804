support { timing = "Counter", effect = function(ctx) ctx.attack.target:gets { pow = values.bonus, lasts = "this_battle" } end }
