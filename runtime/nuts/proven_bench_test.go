package nuts_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime/world"
)

// BenchmarkProven proves every contest file in the -fields folder that has its
// optima beside it, one field after another. The time is for a whole file.
func BenchmarkProven(b *testing.B) {
	if *fieldsDir == "" {
		b.Skip("needs -fields")
	}
	files, err := os.ReadDir(*fieldsDir)
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range files {
		name, ok := strings.CutSuffix(file.Name(), ".ans")
		if !ok {
			continue
		}
		b.Run(name, func(b *testing.B) {
			boards, optima := readFields(b, name), readLengths(b, file.Name())
			for b.Loop() {
				for i, board := range boards {
					if s := solve(b, board, world.Effort{}); !s.Optimal || len(s.Moves) != optima[i] {
						b.Fatalf("field %d: got %d moves and the bound %d, want %d", i+1, len(s.Moves), s.Bound, optima[i])
					}
				}
			}
		})
	}
}
