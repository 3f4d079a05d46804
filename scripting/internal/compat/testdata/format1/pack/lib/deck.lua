-- Ways to handle a deck that several cards can share: local deck = use "deck"
local deck = {}

---Looks at the top of a player's deck. They reveal up to one matching card and add it to their
---hand, then put the rest on the bottom in any order.
---@param player Player
---@param depth integer how many cards to look at
---@param wanted Filter which of them may be taken
function deck.dig(player, depth, wanted)
  local seen = player:look(player:top(depth))
  local kept = player:choose(up_to(1, seen:only(wanted)), "Add to your hand")
  local rest = seen:without(kept)
  kept:reveal():to_hand()
  player:order(rest):to_deck("bottom")
end

return deck
