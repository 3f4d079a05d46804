package main

func Example() {
	main()
	// Output:
	// rusher beats random in 199 of 200 games (95% interval 97% to 100%)
	// rusher beats greedy in 0 of 200 games (95% interval 0% to 2%)
}
