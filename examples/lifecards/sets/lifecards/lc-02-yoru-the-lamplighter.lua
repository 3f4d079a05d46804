trigger {
  on = "attacks",
  optional = true,
  cost = { trash = card { zone = "hand" } },
  effect = function(ctx) ctx.you:draw() end,
}
