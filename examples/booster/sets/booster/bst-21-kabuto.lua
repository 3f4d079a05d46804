support {
  target = character { zone = "trash", side = "opponents", ex = false },
  effect = function(ctx)
    ctx.targets:summon { controller = ctx.you }:gets { traits = "Akatsuki", lasts = "while_on_field" }
  end,
}
