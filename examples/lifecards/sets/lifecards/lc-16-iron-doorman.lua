keywords { "Blocker" }
