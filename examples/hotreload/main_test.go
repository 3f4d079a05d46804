package main

func Example() {
	main()
	// Output:
	// Refused, so the game goes on as it was:
	// sets/demo/n-009-kakashi.lua:1: this "function" is missing its "end"
	//     1 | support { timing = "Support Activated", effect = function(ctx) ctx.you:draw() }
	//   add "end" where the "function" of line 1 should stop
	// Reloaded: [N-009 Kakashi Hatake: script changed]
	// B has 15 Life and 2 cards in hand.
}
