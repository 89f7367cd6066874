package space

import (
	"flag"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	// The command line is read later, and may name another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
