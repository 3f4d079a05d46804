local shikamaru = character { side = "yours", name = "Shikamaru Nara" }
local choji = character { side = "yours", name = "Choji Akimichi" }
local team = character { side = "yours", name = { "Ino Yamanaka", "Shikamaru Nara", "Choji Akimichi" } }
activated {
  once_per_turn = true,
  when = function(ctx) return ctx:any(shikamaru) and ctx:any(choji) end,
  hint = "Ino needs a Shikamaru Nara and a Choji Akimichi on your field",
  effect = function(ctx)
    ctx:all(team):gets { gains = { "Rush" }, pow = values.pow, dmg = values.dmg, lasts = "this_turn" }
  end,
}
