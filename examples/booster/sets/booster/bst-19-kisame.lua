support { effect = function(ctx) ctx.opponent:spend_chakra(values.drain) end }
continuous {
  zone = "hand",
  when = function(ctx) return ctx:any(character { side = "yours", trait = "Akatsuki" }) end,
  chakra = -values.discount,
}
