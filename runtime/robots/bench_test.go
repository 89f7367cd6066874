package robots

import "testing"

var largeBoards = []struct {
	name       string
	rows, cols int
	walls      float64
}{
	{"1000x1000", 1000, 1000, 0},
	{"4096x4096", 4096, 4096, 0},
	{"4096x4095", 4096, 4095, 0},
	{"4096x4096-walls3", 4096, 4096, 0.03},
	{"4096x4096-walls30", 4096, 4096, 0.3},
}

func benchmarkLarge(b *testing.B, do func(*testing.B, Board)) {
	for _, test := range largeBoards {
		b.Run(test.name, func(b *testing.B) {
			board := mustParse(b, randomPicture(1, test.rows, test.cols, test.walls, 0.5))
			b.ReportAllocs()
			for b.Loop() {
				do(b, board)
			}
		})
	}
}

func BenchmarkAfter(b *testing.B) {
	benchmarkLarge(b, func(b *testing.B, board Board) { mustRun(b, board, 1e18) })
}

func BenchmarkCollisions(b *testing.B) {
	benchmarkLarge(b, func(b *testing.B, board Board) {
		_, err := board.Collisions(b.Context(), 1e18, nil)
		check(b, err)
	})
}

func BenchmarkOneStep(b *testing.B) {
	for _, test := range []struct {
		name          string
		side          int
		walls, robots float64
	}{
		{"5x5", 5, 0, 0.2},
		{"20x20-sparse", 20, 0, 0.03},
		{"20x20-half-full", 20, 0.03, 0.5},
		{"4096x4096-sparse", 4096, 0, 1e-6},
		{"4096x4096-sparse-walls3", 4096, 0.03, 1e-6},
		{"4096x4096-half-full", 4096, 0, 0.5},
	} {
		b.Run(test.name, func(b *testing.B) {
			board := mustRun(b, mustParse(b, randomPicture(1, test.side, test.side, test.walls, test.robots)), 1)
			b.ReportAllocs()
			for b.Loop() {
				mustRun(b, board, 1)
			}
		})
	}
}

func BenchmarkParseAndPrint(b *testing.B) {
	picture := randomPicture(1, 4096, 4096, 0.03, 0.5)
	for b.Loop() {
		if mustParse(b, picture).String() != picture {
			b.Fatal("the picture has changed")
		}
	}
}
