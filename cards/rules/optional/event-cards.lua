-- A card with type = "event" is a support and nothing else: it has no DMG, POW or HP, and cannot be
-- summoned. No shipped card is one; scenarios/optional/event-cards.scenario shows how to write them.
card_type { name = "event", fields = {}, cannot = { "be_summoned" } }
