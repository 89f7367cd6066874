package puzzle

import (
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/world"
)

var (
	korfFile    = flag.String("korf", "", "a file of 4 x 4 boards: on each line 16 tiles, then the shortest solution's length")
	boardsFile  = flag.String("boards", "", "a file of square boards: on each line the tiles, then a length to compare with")
	firstBoards = flag.Int("first", math.MaxInt, "how many of those boards to solve")
	timeEach    = flag.Duration("within", 10*time.Second, "the time for each of those boards")
)

// stubbornBoard is a 4 x 4 board whose length the pattern tables fall far short of.
const stubbornBoard = "0 15 8 3 / 12 11 7 4 / 14 10 6 5 / 9 13 2 1"

// readBoards reads a square board and a length from each line of a file.
func readBoards(b *testing.B, file string) (boards []Board, lengths []int) {
	if file == "" {
		b.Skip("no file of boards was given")
	}
	data, err := os.ReadFile(file)
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(strings.TrimSpace(string(data))) {
		var numbers []int
		for word := range strings.FieldsSeq(line) {
			n, err := strconv.Atoi(word)
			if err != nil {
				b.Fatal(err)
			}
			numbers = append(numbers, n)
		}
		side := int(math.Sqrt(float64(len(numbers))))
		if len(numbers) != side*side+1 {
			b.Fatalf("%q is not a square board and a length", line)
		}
		boards = append(boards, must(b)(FromTiles(side, side, numbers[:side*side])))
		lengths = append(lengths, numbers[side*side])
	}
	return boards, lengths
}

// reportMemory gives the most memory that the process has had.
func reportMemory(b *testing.B) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/1e6, "peak-MB")
}

// BenchmarkKorf solves all the boards, one after the other. Its first pass, which
// builds the tables if nothing has run before, is reported apart as cold-s.
func BenchmarkKorf(b *testing.B) {
	boards, lengths := readBoards(b, *korfFile)
	solveAll := func() {
		for i, board := range boards {
			if s := solve(b, board, solved(b, 4, 4), world.Effort{}); !s.Optimal || len(s.Moves) != lengths[i] {
				b.Fatalf("board %d: %d moves, bound %d, want %d", i+1, len(s.Moves), s.Bound, lengths[i])
			}
		}
	}
	began := time.Now()
	solveAll()
	cold := time.Since(began)
	for b.Loop() {
		solveAll()
	}
	b.ReportMetric(cold.Seconds(), "cold-s")
	reportMemory(b)
}

// BenchmarkBoards solves each board within a time, and reports the mean length beside
// the file's, and on how many boards it is shorter and longer.
func BenchmarkBoards(b *testing.B) {
	boards, lengths := readBoards(b, *boardsFile)
	boards = boards[:min(len(boards), *firstBoards)]
	var solves, moves, given, shorter, longer float64
	for b.Loop() {
		for i, board := range boards {
			s := solve(b, board, solved(b, board.Rows(), board.Cols()), world.Effort{Within: *timeEach})
			solves, moves, given = solves+1, moves+float64(len(s.Moves)), given+float64(lengths[i])
			if len(s.Moves) < lengths[i] {
				shorter++
			} else if len(s.Moves) > lengths[i] {
				longer++
			}
		}
	}
	b.ReportMetric(moves/solves, "moves")
	b.ReportMetric(given/solves, "file-moves")
	b.ReportMetric(shorter/float64(b.N), "shorter")
	b.ReportMetric(longer/float64(b.N), "longer")
	reportMemory(b)
}

// A task makes a start and a goal from random numbers.
type task func(b *testing.B, intN func(int) int) (start, goal Board)

func shuffled(rows, cols int) task {
	return func(b *testing.B, intN func(int) int) (Board, Board) {
		return must(b)(Random(rows, cols, intN)), solved(b, rows, cols)
	}
}

func fixed(picture string) task {
	return func(b *testing.B, _ func(int) int) (Board, Board) { return must(b)(Parse(picture)), solved(b, 4, 4) }
}

// measure solves a new task each time round, and reports the means and the worst time.
func measure(next task, within time.Duration) func(*testing.B) {
	return func(b *testing.B) {
		random := seeded(1)
		var moves, bound, proven float64
		var slowest time.Duration
		for b.Loop() {
			start, goal := next(b, random.IntN)
			began := time.Now()
			s := solve(b, start, goal, world.Effort{Within: within})
			slowest = max(slowest, time.Since(began))
			moves, bound = moves+float64(len(s.Moves)), bound+float64(s.Bound)
			if s.Optimal {
				proven++
			}
		}
		b.ReportMetric(moves/float64(b.N), "moves")
		b.ReportMetric(bound/float64(b.N), "bound")
		b.ReportMetric(100*proven/float64(b.N), "%proven")
		b.ReportMetric(slowest.Seconds(), "slowest-s")
		reportMemory(b)
	}
}

func BenchmarkProve(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {3, 4}, {2, 7}, {3, 5}, {2, 8}, {4, 4}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), measure(shuffled(size[0], size[1]), 0))
	}
	b.Run("AnyGoal", measure(func(b *testing.B, intN func(int) int) (Board, Board) {
		return must(b)(Random(4, 4, intN)), must(b)(Random(4, 4, intN))
	}, 0))
}

func BenchmarkHard(b *testing.B) {
	b.Run("Stubborn", measure(fixed(stubbornBoard), 0))
	b.Run("Farthest", measure(fixed(hardBoard), 0))
}

func BenchmarkWithin(b *testing.B) {
	for _, size := range [][2]int{{5, 5}, {7, 7}, {3, 10}, {10, 10}} {
		for _, within := range []time.Duration{time.Second / 10, time.Second} {
			b.Run(fmt.Sprintf("%dx%d/%v", size[0], size[1], within), measure(shuffled(size[0], size[1]), within))
		}
	}
}

func BenchmarkLargest(b *testing.B) { measure(shuffled(MaxSide, MaxSide), 0)(b) }

// BenchmarkNearGoal solves large boards that are four dozen random moves from solved.
func BenchmarkNearGoal(b *testing.B) {
	for _, side := range []int{5, 10, MaxSide} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), measure(func(b *testing.B, intN func(int) int) (Board, Board) {
			goal := solved(b, side, side)
			return walk(goal, 48, intN), goal
		}, 0))
	}
}

// BenchmarkStop reports the longest that a solver runs on after its context has
// ended, at moments spread over its first second.
func BenchmarkStop(b *testing.B) {
	for i, next := range []task{fixed(hardBoard), shuffled(5, 5), shuffled(MaxSide, MaxSide)} {
		b.Run([]string{"4x4", "5x5", "100x100"}[i], func(b *testing.B) {
			random := seeded(1)
			var latest time.Duration
			for b.Loop() {
				start, goal := next(b, random.IntN)
				deadline := time.Now().Add(time.Duration(random.Int64N(int64(time.Second))))
				ctx, cancel := context.WithDeadline(b.Context(), deadline)
				_, err := Solve(ctx, start, goal, world.Effort{Within: time.Hour})
				latest = max(latest, time.Since(deadline))
				if cancel(); err == nil {
					b.Fatal("the solver was not stopped")
				}
			}
			b.ReportMetric(latest.Seconds(), "latest-s")
		})
	}
}

func BenchmarkMove(b *testing.B) {
	for _, side := range []int{3, 10, 32, MaxSide} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			board := must(b)(Random(side, side, seeded(1).IntN))
			circle := [...]world.Dir{world.Up, world.Left, world.Down, world.Right}
			for i := 0; b.Loop(); i++ {
				board, _ = board.Move(circle[i%4])
			}
		})
	}
}
