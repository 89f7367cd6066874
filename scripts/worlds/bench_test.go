package worlds_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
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

// measure runs a script that prints how many boards it expanded, and reports the time for one.
func measure(b *testing.B, script string) {
	var boards float64
	b.ReportAllocs()
	for b.Loop() {
		if _, err := fmt.Sscan(run(b, script), &boards); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(boards, "boards")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/boards, "ns/board")
}

func BenchmarkSokoban(b *testing.B) {
	text := warehouse
	if *levels != "" {
		data, err := os.ReadFile(*levels)
		if err != nil {
			b.Fatal(err)
		}
		text = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	measure(b, declaration(b, "sokoban")+fmt.Sprintf(`let visited = 0
for level in split(strip(%q), "\n\n") {
  let s = solve on grid sokoban from [row for row in split(level, "\n") if row[0] != ";"] within 1000
  expect s.optimal
  visited += s.visited
}
print(visited)`, text))
}

// BenchmarkMaze crosses open ground with scattered walls, the worst case, in
// which nearly every cell is expanded. The larger maze has ten times the cells.
func BenchmarkMaze(b *testing.B) {
	for _, side := range []int{158, 500} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			measure(b, fmt.Sprintf(`world maze {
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
