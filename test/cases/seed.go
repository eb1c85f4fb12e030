package cases

import (
	"flag"
	"os"
	"testing"
)

// Seed makes property tests repeatable. A -rapid.seed on the command line still wins.
func Seed() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// SeededMain is the TestMain of a package with property tests.
func SeededMain(m *testing.M) {
	Seed()
	os.Exit(m.Run())
}
