summon_requirements { trash = character { trait = "Akatsuki" } }
trigger {
  on = "ko",
  of = character { side = "opponents" },
  effect = function(ctx)
    ctx.event.card:put_under(ctx.self)
    if ctx.self.under.count >= values.needed then ctx.you:win() end
  end,
}
