-- The rules of Life Cards that no setting covers. rules/lifecards.toml has the rest.

-- Life is a pile of cards.
zone { name = "life_cards", seen_by = "nobody" }

trigger {
  name = "Life pile",
  on = "game_start",
  effect = function(ctx) ctx.you:top(ctx.you.life):move_to("life_cards") end,
}

keyword {
  name = "Trigger",
  text = "When a hit puts this in your hand, you may use it at once, for free.",
  abilities = {
    trigger {
      on = "moved", from = "life_cards", to = "hand",
      effect = function(ctx)
        if ctx.self.type == "event" then ctx.self:use_support():trash() else ctx.self:summon() end
      end,
    },
  },
}

-- Chakra grows, and pays for every card. An event card's cost is that of its support.
trigger {
  name = "Chakra grows",
  on = "turn_start",
  when = function(ctx) return ctx.your_turn end,
  effect = function(ctx)
    ctx.you:recover_chakra()
    local room = math.max(0, 10 - ctx.you.chakra)
    ctx.you:add_chakra(math.min(ctx.turn == 1 and 1 or 2, room))
  end,
}

field { name = "cost" }
amend { name = "Cost", move = { "normal_summon", "ex_summon" }, cost = { chakra = function(ctx) return ctx.card.cost end } }
continuous { name = "No set cards", cannot = "be_set" }

activated {
  name = "Lend Chakra",
  cost = { chakra = any_amount(1) },
  target = either(leader { side = "yours" }, character { side = "yours" }),
  effect = function(ctx) ctx.targets:gets { pow = ctx.x, lasts = "this_turn" } end,
}

-- An attack has a block step, a counter step, and then a contest of POW.
step { name = "block", after = "declare", window = "defender", limit = 1 }
step { name = "counter", after = "block", window = "defender" }
timing { name = "Block", text = "In the block step of your opponent's attack.", windows = "opponents_block" }
timing { name = "Counter", text = "In the counter step of your opponent's attack.", windows = "opponents_counter", from_hand = "always" }

keyword {
  name = "Blocker",
  text = "In the block step, rest this to become the attack's target.",
  abilities = {
    activated { timing = "Block", cost = { rest = true }, effect = function(ctx) ctx.attack:redirect(ctx.self) end },
  },
}

field { name = "counter" }

activated {
  name = "Counter",
  timing = "Counter",
  cost = { trash = card { zone = "hand", counter = at_least(1) } },
  effect = function(ctx) ctx.attack.target:gets { pow = ctx.paid.counter, lasts = "this_battle" } end,
}

damage_step {
  name = "Battle",
  effect = function(ctx)
    local target, pile = ctx.attack.target, ctx.opponent.life_cards
    if ctx.attack.attacker.pow < target.pow then return end
    if target.type ~= "leader" then
      target:ko()
    elseif pile:any() then
      target:damage(1)
      pile:first():to_hand()
    else
      ctx.you:win()
    end
  end,
}

-- One Stage is in play, and a new one replaces it.
zone { name = "stage", in_play = true, limit = 1 }
card_type { name = "stage", zone = "stage", summon = "special", fields = { "cost" } }
amend { name = "New Stage", move = "ex_summon", of = card { type = "stage" }, waives = "zone_full", cost = { trash = card { zone = "stage" } } }
