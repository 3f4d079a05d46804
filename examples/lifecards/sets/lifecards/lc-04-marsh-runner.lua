keywords { "Rush" }
