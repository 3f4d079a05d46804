-- As your turn ends, discard down to house.hand_limit cards.
local limit = rules.house.hand_limit or 7

trigger {
  name = "Hand limit",
  on = "cleanup",
  when = function(ctx) return ctx.your_turn and ctx.you.hand.count > limit end,
  effect = function(ctx) ctx.you:discard(ctx.you.hand.count - limit) end,
}
