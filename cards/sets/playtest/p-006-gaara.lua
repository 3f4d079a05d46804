trigger { on = "attacked", effect = function(ctx) ctx.attack.attacker:only(character {}):damage(values.damage) end }
