activated {
  name = "Awaken",
  when = function(ctx) return ctx.you.life <= values.awaken end,
  hint = "Naruto awakens only at " .. values.awaken .. " Life or less",
  effect = function(ctx) ctx.self:transform() end,
}
