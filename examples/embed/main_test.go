package main

func Example() {
	main()
	// Output:
	// A wins in turn 7, with 15 Life left.
}
