trigger {
  zone = "hand",
  on = "attacked",
  of = leader { side = "yours" },
  chain = false,
  cost = { chakra = values.chakra },
  effect = function(ctx) ctx.attack:redirect(ctx.self:summon { rested = true }) end,
}
