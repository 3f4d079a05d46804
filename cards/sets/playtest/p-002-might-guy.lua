-- An aura covers whatever matches now, and ends when Guy leaves the field.
continuous { affects = character { side = "yours", trait = "Taijutsu", other = true }, pow = values.aura }

activated {
  once_per_turn = true,
  cost = { life = values.life },
  effect = function(ctx)
    ctx.self:gets { gains = { "Rush" }, dmg = values.extra_dmg, can = { "attack_standing" }, lasts = "this_turn" }
  end,
}
