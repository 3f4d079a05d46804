-- Before turn 1, each player may put up to house.redraw_limit cards under their deck, draw as many, and
-- shuffle. It follows the usual mulligan; to play it alone, add --set setup.mulligan=none.
local limit = rules.house.redraw_limit or rules.setup.hand

trigger {
  name = "Partial mulligan",
  on = "game_start",
  effect = function(ctx)
    local unwanted = ctx.you:choose(up_to(limit, ctx.you.hand), "Choose the cards to redraw")
    if unwanted:any() then
      ctx.you:draw(unwanted:to_deck("bottom").count)
      ctx.you:shuffle()
    end
  end,
}
