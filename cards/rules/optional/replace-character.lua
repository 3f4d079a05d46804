-- A full Character zone no longer stops a normal summon: trash a non-EX Character to make room.
amend {
  name = "Replace a Character",
  move = "normal_summon",
  waives = "zone_full",
  cost = { trash = { character { ex = false } } },
}
