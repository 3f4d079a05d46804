-- An attacked Character deals its POW to an attacking Character. Both hits land before K.O.s are
-- checked, so the two can fall together.
replace {
  name = "Strike back",
  on = "battle_damage",
  of = character { side = "yours" },
  effect = function(ctx)
    ctx:proceed()
    ctx.attack.attacker:only(character {}):damage(ctx.event.card.pow)
  end,
}
