trigger {
  on = "summoned",
  effect = function(ctx)
    local seen = ctx.you:look(ctx.you:top(values.look))
    local kept = ctx.you:choose(up_to(1, seen:only(card { trait = "Team 7" })), "Add to your hand")
    local rest = seen:without(kept)
    kept:reveal():to_hand()
    ctx.you:order(rest):to_deck("bottom")
  end,
}
