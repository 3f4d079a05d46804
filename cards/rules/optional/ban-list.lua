-- A deck may have none of the ids in house.banned, and house.limited_copies of each in house.limited.
-- The defaults keep the shipped decks legal.        --set 'house.banned=["N-004", "N-015"]'
local function restrict(ids, limit, text)
  for _, id in ipairs(type(ids) == "table" and ids or { ids }) do
    deck_rule { limit = limit, of = card { id = id }, text = text }
  end
end

restrict(rules.house.banned or {}, 0, "It is on the ban list.")
restrict(rules.house.limited or { "P-007" }, rules.house.limited_copies or 2, "It is on the limited list.")
