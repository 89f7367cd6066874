package plain

import (
	"bytes"
	"testing"

	"github.com/gridlang/gridlang/runtime/internal/cells"
)

// BenchmarkTwoVectors shows why the kernels' cells.Vector and this package's Cells are both kept: each does the other's work badly.
func BenchmarkTwoVectors(b *testing.B) {
	const side = 500
	// A search finds Larry among walls, and moves him.
	maze := bytes.Repeat([]byte("....#"), side*side/5)
	maze[len(maze)/2] = '@'
	b.Run("walk/plain", func(b *testing.B) {
		var larry Query
		larry.Add(Char('@'))
		s := fromCodes(maze, Char('.'))
		for found := make([]int32, 0, 32); b.Loop(); {
			found, _ = s.Find(&larry, found[:0], 1)
			s = s.With([]Edit{{int(found[0]), Char('.')}, {int(found[0]) ^ 1, Char('@')}})
		}
	})
	b.Run("walk/kernel", func(b *testing.B) {
		for v := cells.From(maze); b.Loop(); {
			for start, chunk := range v.Chunks() {
				if at := bytes.IndexByte(chunk, '@'); at >= 0 {
					v = v.With(start+at, '.').With((start+at)^1, '@')
					break
				}
			}
		}
	})
	// A kernel makes a whole board, which is mostly empty, after each step.
	field := make([]byte, side*side)
	for i := 0; i < len(field); i += 997 {
		field[i] = 2
	}
	b.Run("build/plain", func(b *testing.B) {
		for b.Loop() {
			fromCodes(field, Char(0))
		}
	})
	b.Run("build/kernel", func(b *testing.B) {
		for b.Loop() {
			cells.From(field)
		}
	})
}

func fromCodes(codes []byte, blank Cell) Cells { return (&Builder{codes: codes}).Cells(blank) }
