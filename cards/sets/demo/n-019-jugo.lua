local sasuke = character { ex = false, name = "Sasuke Uchiha" }
local taka = character { ex = false, trait = "The Taka" }

trigger {
  on = "attacks",
  effect = function(ctx) ctx.you:top(1):reveal():only(either(sasuke, taka)):summon() end,
}
