activated {
  once_per_turn = true,
  effect = function(ctx)
    ctx.you:draw(values.cards)
    ctx.you:choose(card { zone = "hand", side = "yours" }, "Put on top of your deck"):to_deck("top")
  end,
}
