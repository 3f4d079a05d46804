-- `later` hands the new tokens to the delayed effect, which reads them as its targets.
support {
  timing = "During Your Main",
  effect = function(ctx) ctx:later("dispel", ctx.you:create("P-100", values.clones)) end,
}

delayed { name = "dispel", on = "turn_end", effect = function(ctx) ctx.targets:trash() end }
