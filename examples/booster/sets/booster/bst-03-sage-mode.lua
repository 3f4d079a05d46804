summon_requirements { onto = character { name = "Naruto Uzumaki" } }
replace {
  name = "Sage Mode ends",
  on = "ko",
  when = function(ctx) return ctx.self.under:any(character {}) end,
  effect = function(ctx) ctx.self:peel():heal() end,
}
