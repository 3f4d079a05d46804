trigger {
  on = "summoned",
  target = character { zone = "trash" },
  effect = function(ctx) ctx.self:gets { abilities_of = ctx.targets:exclude(), lasts = "while_on_field" } end,
}
