module example.com/scenariotest

go 1.26.0

require github.com/jutsu/jutsu v0.0.0

require (
	github.com/BurntSushi/toml v1.6.0 // indirect
	github.com/google/go-cmp v0.7.0 // indirect
	github.com/yuin/gopher-lua v1.1.2 // indirect
	golang.org/x/text v0.44.0 // indirect
	golang.org/x/tools v0.53.0 // indirect
)

replace github.com/jutsu/jutsu => ../..
