-- When a support or an ability may be activated. A support can be used from the hand as the setting
-- support.from_hand says, unless its timing has a from_hand of its own.

timing {
  name = "During Your Main",
  text = "In your Main phase, with no window open.",
  windows = { "your_main" },
}

timing {
  name = "During Your Opponent's Attack",
  text = "In the window of an attack that your opponent declared.",
  windows = { "opponents_attack" },
}

timing {
  name = "Quick",
  text = "Whenever you may make a move.",
  windows = { "any" },
  from_hand = rules.support.quick_from_hand,
}

timing {
  name = "Support Activated",
  text = "When the last link of the chain is your opponent's support.",
  windows = { "opponents_support" },
}
