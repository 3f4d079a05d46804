keywords { "Trigger" }
support { target = character { side = "opponents", pow = at_most(values.most) }, effect = function(ctx) ctx.targets:ko() end }
