continuous {
  affects = character { side = "yours", trait = "Hidden Sand Village", other = true },
  pow = values.extra_pow,
}
