keywords { "Rush" }
summon_requirements { trash = { character { trait = "Akatsuki" } } }
