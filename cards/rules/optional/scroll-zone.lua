-- Each player has a scroll, which holds house.scroll_size cards that only they see. In your Main
-- phase you may seal one card from your hand, and take one back.
--   A activate rules: Seal        A activate rules: Unseal
local size = rules.house.scroll_size or 3

zone { name = "scroll", seen_by = "owner", limit = size }

activated {
  name = "Seal",
  once_per_turn = true,
  when = function(ctx) return ctx:count(card { zone = "scroll", side = "yours" }) < size end,
  hint = "your scroll is full",
  target = card { zone = "hand", side = "yours" },
  effect = function(ctx) ctx.targets:move_to("scroll") end,
}

activated {
  name = "Unseal",
  once_per_turn = true,
  target = card { zone = "scroll", side = "yours" },
  effect = function(ctx) ctx.targets:to_hand() end,
}
