support { timing = "Support Activated", effect = function(ctx) ctx.answered:copy() end }
