package nuts_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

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

// BenchmarkThousand proves each field of 1000.in within a minute.
func BenchmarkThousand(b *testing.B) {
	best := readLengths(b, "1000.best")
	for i, board := range readFields(b, "1000") {
		b.Run(strconv.Itoa(i+1), func(b *testing.B) {
			for b.Loop() {
				if s := solve(b, board, world.Effort{Within: time.Minute}); !s.Optimal || len(s.Moves) > best[i] {
					b.Fatalf("got %d moves and the bound %d, where %d are known to do", len(s.Moves), s.Bound, best[i])
				}
			}
		})
	}
}
