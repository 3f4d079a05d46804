-- `hint` is what the player is told when `when` refuses the move.
support {
  timing = "During Your Opponent's Attack",
  when = function(ctx) return ctx.attack.attacker:any(character {}) end,
  hint = "Crystal Ice Mirrors answers only a Character's attack",
  effect = function(ctx)
    ctx.attack:redirect(ctx.self:summon())
    ctx.attack.attacker:gets { pow = -values.chill, lasts = "this_battle" }
  end,
}
