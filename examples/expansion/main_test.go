package main

func Example() {
	main()
	// Output:
	// rule script rules/last-stand.lua added
	// SAND-1 Temari: added
	// SAND-2 Kankuro: added
	// SAND-3 Chiyo: added
	// deck decks/sand.deck added (waits for the next game)
	// scenarios: 4 passed
}
