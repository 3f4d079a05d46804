-- As your turn starts, house.chakra_each_turn of your Chakra turn face up.
local amount = rules.house.chakra_each_turn or 1

trigger {
  name = "Chakra each turn",
  on = "turn_start",
  when = function(ctx) return ctx.your_turn and ctx.you.chakra_spent > 0 end,
  effect = function(ctx) ctx.you:recover_chakra(amount) end,
}
