activated {
  cost = { trash = true },
  target = character {
    zone = "trash", side = "yours", ex = false, trait = "Hidden Sand Village",
    where = function(ctx) return ctx.card.name ~= "Chiyo" end,
  },
  effect = function(ctx) ctx.targets:summon() end,
}
