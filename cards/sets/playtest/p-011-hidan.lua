replace {
  on = "ko",
  when = function(ctx) return ctx.event.cause == "effect" end,
  effect = function(ctx) ctx.self:to_hand() end,
}
