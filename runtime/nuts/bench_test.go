package nuts_test

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

var fieldsDir = flag.String("fields", "", "a folder of contest files (1000.in) with their best known lengths (1000.best) or optima (200.ans)")

func readWords(b testing.TB, file string) []string {
	if *fieldsDir == "" {
		b.Skip("needs -fields")
	}
	data, err := os.ReadFile(filepath.Join(*fieldsDir, file))
	if err != nil {
		b.Fatal(err)
	}
	return strings.Fields(string(data))
}

func number(b testing.TB, word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		b.Fatal(err)
	}
	return n
}

// readFields reads the boards of the contest file name.in.
func readFields(b testing.TB, name string) (boards []nuts.Board) {
	for words := readWords(b, name+".in"); len(words) > 0; {
		end := 2 + number(b, words[0])
		boards, words = append(boards, parse(b, strings.Join(words[2:end], "\n"))), words[end:]
	}
	return boards
}

func readLengths(b testing.TB, file string) (lengths []int) {
	for _, word := range readWords(b, file) {
		lengths = append(lengths, number(b, word))
	}
	return lengths
}

func percentOver(length, base int) float64 { return 100 * float64(length-base) / float64(base) }

// BenchmarkNearBest reports how far the tours lie above the best known, and the
// bounds below it, on average. The time is for a whole file.
func BenchmarkNearBest(b *testing.B) {
	for _, row := range []struct {
		name   string
		within time.Duration
	}{{"1000", time.Second}, {"10000", 10 * time.Second}} {
		b.Run(row.name, func(b *testing.B) {
			boards, best := readFields(b, row.name), readLengths(b, row.name+".best")
			var above, below, solved float64
			for b.Loop() {
				for i, board := range boards {
					s := solve(b, board, world.Effort{Within: row.within})
					above += percentOver(len(s.Moves), best[i])
					below -= percentOver(s.Bound, best[i])
					solved++
				}
			}
			b.ReportMetric(above/solved, "%above-best")
			b.ReportMetric(below/solved, "%bound-below-best")
		})
	}
}

// BenchmarkLarge solves generated boards in the default time, and reports how
// far each tour lies above its own bound.
func BenchmarkLarge(b *testing.B) {
	for _, shape := range shapes {
		for _, size := range []struct{ side, nuts int }{{300, 1000}, {1000, 10_000}, {4096, 100}, {4096, nuts.MaxNuts}} {
			b.Run(shape.name+"/"+strconv.Itoa(size.nuts), func(b *testing.B) {
				board := shape.board(b, size.side, size.nuts)
				var s nuts.Solution
				for b.Loop() {
					var err error
					if s, err = nuts.Solve(b.Context(), board, world.Effort{}); err != nil {
						b.Fatal(err)
					}
				}
				checkSolution(b, board, s)
				b.ReportMetric(float64(len(s.Moves)), "moves")
				b.ReportMetric(percentOver(len(s.Moves), s.Bound), "%above-bound")
			})
		}
	}
}

// BenchmarkOneChange shows that a small change costs little on the largest board.
func BenchmarkOneChange(b *testing.B) {
	board := shapeNamed("rubble").board(b, world.MaxSide, nuts.MaxNuts)
	nut := board.Nuts()[nuts.MaxNuts/2]
	for b.Loop() {
		if _, err := board.Remove(nut); err != nil {
			b.Fatal(err)
		}
	}
}
