local deck = use "deck"

suport { timing = "Quick" } -- want suport
trigger { on = "sumoned", effect = function() end } -- want "summoned"
trigger { on = { "ko", "atacks" }, effect = function() end } -- want "attacks"
trigger { effect = function() end } -- want `on`
trigger { on = "ko", efect = function() end } -- want no such key
trigger { on = "ko", once_a_turn = true } -- want no such key
activated { timing = "Quik" } -- want "Quick"
activated { cost = { chakara = 1 } } -- want no such key
activated { targets = character {} } -- want no such key
activated { target = character { side = "mine" } } -- want "yours"
activated { target = card { zone = "graveyard" } } -- want `"graveyard"` cannot match
activated { target = character { pwo = at_least(3) } } -- want no such key
continuous { cannot = { "atack" } } -- want "attack"
print(rules.deck.sise) -- want sise
print(os.time()) -- want os

support {
  timing = "Quick",
  when = function(ctx) return ctx.my_turn end, -- want my_turn
  modes = {
    { name = "One", effect = function(ctx) ctx.you:drw() end }, -- want drw
  },
  effect = function(ctx)
    ctx.you:loose_life(1) -- want loose_life
    ctx.you:lose_life() -- want argument
    ctx.you.draw(1) -- want Player
    ctx.you:top(1):reveal():sumon() -- want sumon
    ctx.target.first:kill() -- want kill
    ctx.targets:gets { pow = 1 } -- want `lasts`
    ctx.targets:gets { pow = 1, lasts = "forever" } -- want "this_turn"
    ctx.targets:gets { power = 1, lasts = "this_turn" } -- want no such key
    deck.dig(ctx.you, "five", card {}) -- want `integer`
    for _, one in ipairs(ctx.targets) do one:knock_out() end -- want knock_out
  end,
}

-- From here on, all is right.
keywords { "Rush", "Pierce 2" }
continuous { name = "Dry", affects = "you", cannot = "draw" }
continuous { cost = -1, pow = times(function(ctx) return ctx.turn end) }

activated {
  timing = { "Quick", "During Your Main" },
  when = function(ctx) return ctx.attack and ctx.self.counters.sand > 0 and rules.combat.targets == "any" end,
  cost = { rest = true, trash = { character {}, up_to(2, card { zone = "hand" }) } },
  target = {
    first = character { pow = { 1, between(3, 5) }, base_cost = at_most(2), where = function(c) return c.pow > c.hp end },
    second = either(leader {}, card { type = "event", where = function(ctx) return ctx.card.rested end }),
  },
  effect = function(ctx)
    for _, one in ipairs(ctx.you.scroll) do one:move_to("hand") end
    ctx:random(ctx.opponent.hand, 1):trash()
    ctx.you:draw(math.floor(ctx.self.base_pow / 2))
    ctx.self:gets { unaffected_by = { kind = "support", side = "opponents" }, lasts = "this_turn" }
  end,
}
