-- EX Characters wait in a deck of their own, which only its owner sees, and are summoned from there.
-- They still count towards deck.size, so every deck stays legal. One in the opening hand is replaced.
zone { name = "ex_deck", seen_by = "owner" }

amend { name = "EX deck", move = "ex_summon", from = "ex_deck" }

trigger {
  name = "Build the EX deck",
  on = "game_start",
  effect = function(ctx)
    ctx.you.deck:only(card { ex = true }):move_to("ex_deck")
    ctx.you:draw(ctx.you.hand:only(card { ex = true }):move_to("ex_deck").count)
  end,
}
