trigger { on = "summoned", effect = function(ctx) ctx.self:add_counters("sand", values.sand) end }

-- `proceed` lets the damage happen after all, with a new amount. With no sand left the cost cannot
-- be paid, and the replacement does not apply.
replace {
  on = "damaged",
  cost = { counters = { sand = 1 } },
  effect = function(ctx) ctx:proceed(math.max(ctx.event.amount - values.shield, 0)) end,
}

activated {
  cost = { counters = { sand = values.coffin } },
  target = character {},
  effect = function(ctx)
    ctx.targets:damage(values.crush)
    ctx.targets:gets { cannot = { "attack" }, lasts = "until_end_of_opponents_next_turn" }
  end,
}
