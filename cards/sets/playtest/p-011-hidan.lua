trigger { on = "damaged", effect = function(ctx) ctx.opponent:lose_life(values.curse) end }

replace {
  on = "ko",
  when = function(ctx) return ctx.event.cause == "effect" end,
  effect = function(ctx) ctx.self:to_hand() end,
}
