// Package proptest makes a package's property tests the same on every run.
package proptest

import (
	"flag"
	"testing"

	_ "pgregory.net/rapid" // defines the flag
)

// Main runs a package's tests from a fixed seed, unless -rapid.seed names another.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
