support {
  timing = "During Your Opponent's Attack",
  effect = function(ctx) ctx.attack:redirect(ctx.self:summon()) end,
}
