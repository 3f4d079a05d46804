-- The keywords of the revealed cards. A card has one by saying: keywords { "Rush" }

keyword { name = "Rush", text = "Can attack in the turn it is summoned.", can = { "attack_when_summoned" } }
