//go:build linux

package worlds_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/gridlang/gridlang/scripts/worlds"
)

var levels = flag.String("levels", "", "a file of Sokoban levels for BenchmarkSokoban to solve in place of its own")

// warehouse is a level of the size that collections for benchmarks have: four boxes on 10 x 10.
const warehouse = `##########
###   .###
## $   ###
## # $.###
##.  # ###
### $  $ #
###     .#
###@ #####
##########
##########`

// declaration returns a shipped script up to its first board.
func declaration(b *testing.B, name string) string {
	data, err := worlds.Files.ReadFile(name + ".grid")
	if err != nil {
		b.Fatal(err)
	}
	rules, _, _ := strings.Cut(string(data), "\ngrid "+name)
	return rules + "\n"
}

// buildGrid builds the command. It is timed as a process, as its peer is, since it tunes the garbage collector.
func buildGrid(b *testing.B) string {
	grid := filepath.Join(b.TempDir(), "grid")
	if out, err := exec.Command("go", "build", "-o", grid, "../../cmd/grid").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return grid
}

// measure runs a command that prints how many boards it expanded, and reports those, its CPU time and its peak memory.
func measure(b *testing.B, input, program string, args ...string) {
	var boards, seconds, megabytes float64
	for b.Loop() {
		command := exec.Command(program, args...)
		command.Stdin, command.Stderr = strings.NewReader(input), os.Stderr
		out, err := command.Output()
		if err == nil {
			_, err = fmt.Sscan(string(out), &boards)
		}
		if err != nil {
			b.Fatal(err)
		}
		state := command.ProcessState
		seconds += (state.UserTime() + state.SystemTime()).Seconds()
		megabytes = max(megabytes, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	b.ReportMetric(boards, "boards")
	b.ReportMetric(seconds/float64(b.N), "cpu-s/op")
	b.ReportMetric(megabytes, "peak-MB")
}

// BenchmarkSokoban times sokoban.grid beside the same search in CPython. Both expand the same number of boards.
func BenchmarkSokoban(b *testing.B) {
	text := warehouse
	if *levels != "" {
		data, err := os.ReadFile(*levels)
		if err != nil {
			b.Fatal(err)
		}
		text = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	script := declaration(b, "sokoban") + fmt.Sprintf(`let visited = 0
for level in split(%q, "\n\n") {
  let s = solve on grid sokoban from [row for row in split(level, "\n") if row[0] != ";"] within 1000
  expect s.optimal
  visited += s.visited
}
print(visited)`, strings.Trim(text, "\n"))
	grid := buildGrid(b)
	b.Run("grid", func(b *testing.B) { measure(b, "", grid, "-e", script) })
	b.Run("CPython", func(b *testing.B) { measure(b, text, "python3", "testdata/sokoban.py") })
}

// BenchmarkMaze crosses open ground with scattered walls, the worst case, in
// which nearly every cell is expanded. The larger maze has ten times the cells.
func BenchmarkMaze(b *testing.B) {
	grid := buildGrid(b)
	for _, side := range []int{158, 500} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			measure(b, "", grid, "-e", fmt.Sprintf(`world maze {
  fn move(b, m) {
    let here = find(b, "@")[0]
    let there = toward(here, m)
    if there not in b or b[there] == "#" { return none }
    return put(b, {here: ".", there: "@"})
  }
  fn solved(b) { return not find(b, "E") }
}
let n = %d
seed 1
grid maze n x n
place "@" at (0, 0)
place "E" at (n - 1, n - 1)
scatter n * n // 20 "#"
let s = solve within 1000
expect s.optimal
print(s.visited)`, side))
		})
	}
}
