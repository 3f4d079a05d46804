trigger {
  on = "support_activated",
  of = card { side = "opponents" },
  effect = function(ctx) ctx.you:recover_chakra(values.chakra) end,
}
