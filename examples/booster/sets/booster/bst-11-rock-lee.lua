activated {
  name = "Open the Gates",
  once_per_turn = true,
  cost = one_of({ chakra = values.chakra }, { life = values.price }),
  effect = function(ctx) ctx.self:gets { dmg = values.bonus, must = "attack", lasts = "this_turn" } end,
}
