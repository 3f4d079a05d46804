support {
  timing = "During Your Main",
  effect = function(ctx) ctx:all(character {}):ko() end,
}
