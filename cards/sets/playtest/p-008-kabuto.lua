-- A support's cost is its card's `chakra`, a number that effects change like any other.
continuous {
  affects = card { side = "yours", zone = { "hand", "support" }, base_chakra = at_least(values.printed) },
  chakra = -values.discount,
}

activated {
  cost = { rest = true },
  target = exactly(values.bodies, card { side = "yours", zone = "trash" }),
  effect = function(ctx)
    ctx.targets:exclude()
    ctx.you:draw(values.cards)
  end,
}
