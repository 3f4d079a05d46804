keywords { "Trigger" }
