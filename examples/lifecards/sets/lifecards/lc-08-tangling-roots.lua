keywords { "Trigger" }
support { target = character { side = "opponents", rested = false }, effect = function(ctx) ctx.targets:rest() end }
