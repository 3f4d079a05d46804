continuous { affects = character { side = "yours", trait = "Taijutsu", other = true }, pow = values.pow }
