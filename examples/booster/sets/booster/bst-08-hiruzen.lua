support { stays = true }
continuous { zone = "support", affects = character { side = "yours" }, pow = values.bonus }
