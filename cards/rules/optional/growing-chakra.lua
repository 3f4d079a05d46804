-- As your turn starts, you gain house.chakra_growth Chakra cards, face up, until you have
-- house.chakra_limit. To start from none, add --set setup.chakra=0.
local growth, limit = rules.house.chakra_growth or 1, rules.house.chakra_limit or 10

local function room(player) return limit - player.chakra - player.chakra_spent end

trigger {
  name = "Growing Chakra",
  on = "turn_start",
  when = function(ctx) return ctx.your_turn and room(ctx.you) > 0 end,
  effect = function(ctx) ctx.you:add_chakra(math.min(growth, room(ctx.you))) end,
}
