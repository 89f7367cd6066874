//go:build linux

package worlds_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	folder     = flag.String("worlds", "testdata/bench", "the folder of the scripts that BenchmarkWorlds times")
	levels     = flag.String("levels", "testdata/bench/warehouse.txt", "the argument of a script's twin in Python")
	python     = flag.String("python", "python3", "the interpreter of those twins")
	earlier    = flag.String("earlier", "", "an earlier grid, to time beside this one")
	collection = flag.String("collection", "", "the Sokoban levels for BenchmarkCollection")
	fewest     = flag.String("answers", "", "their fewest moves, in order, with ? for those that are not known")
)

// buildGrid builds the command. It is timed as a process, as its peer is, since it tunes the garbage collector.
func buildGrid(b *testing.B) string {
	grid := filepath.Join(b.TempDir(), "grid")
	if out, err := exec.Command("go", "build", "-o", grid, "../../cmd/grid").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return grid
}

// timing is one run of a command.
type timing struct {
	printed                 string
	seconds, cpu, megabytes float64
}

func timed(b *testing.B, program string, args ...string) timing {
	command, began := exec.Command(program, args...), time.Now()
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		b.Fatal(err)
	}
	state := command.ProcessState
	return timing{string(out), time.Since(began).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

// race runs some commands in turn, over and over, checks that all print the same, and reports
// the median run of each. The first is grid. It returns how many times as long each of the others takes.
func race(b *testing.B, names []string, commands ...[]string) map[string]float64 {
	runs, ratios := make([][]timing, len(commands)), map[string]float64{}
	for b.Loop() {
		for i, command := range commands {
			if runs[i] = append(runs[i], timed(b, command[0], command[1:]...)); runs[i][0].printed != runs[0][0].printed {
				b.Fatalf("grid prints\n%sand %s\n%s", runs[0][0].printed, names[i], runs[i][0].printed)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range names {
		slices.SortFunc(runs[i], func(x, y timing) int { return cmp.Compare(x.seconds, y.seconds) })
		median := runs[i][len(runs[i])/2]
		b.ReportMetric(median.seconds, name+"-s")
		b.ReportMetric(median.cpu, name+"-cpu-s")
		b.ReportMetric(median.megabytes, name+"-MB")
		if i > 0 {
			ratios[name] = median.seconds / runs[0][len(runs[0])/2].seconds
			b.ReportMetric(ratios[name], name+"/grid")
		}
	}
	return ratios
}

// BenchmarkWorlds times each script of a folder, beside an earlier grid and its twin in Python, where there are such.
func BenchmarkWorlds(b *testing.B) {
	grid, logs, count := buildGrid(b), 0.0, 0
	scripts, _ := filepath.Glob(filepath.Join(*folder, "*.grid"))
	for _, script := range scripts {
		b.Run(filepath.Base(script), func(b *testing.B) {
			names, commands := []string{"grid"}, [][]string{{grid, script}}
			if *earlier != "" {
				names, commands = append(names, "earlier"), append(commands, []string{*earlier, script})
			}
			twin := strings.TrimSuffix(script, ".grid") + ".py"
			if _, err := os.Stat(twin); err == nil {
				race(b, append(names, "CPython"), append(commands, []string{*python, twin, *levels})...)
			} else if ratio, ok := race(b, names, commands...)["earlier"]; ok {
				logs, count = logs+math.Log(ratio), count+1
			}
		})
	}
	if count > 0 {
		fmt.Printf("on the %d scripts without a twin, the earlier grid takes %.1f times as long in the geometric mean\n", count, math.Exp(logs/float64(count)))
	}
}

// BenchmarkCollection counts the levels that the library's sokoban proves in the default time.
func BenchmarkCollection(b *testing.B) {
	if *collection == "" || *fewest == "" {
		b.Skip("it needs -collection and -answers")
	}
	grid := buildGrid(b)
	for b.Loop() {
		fmt.Print(timed(b, grid, "-e", fmt.Sprintf(`let (answers, proven) = (split(read(%q)), 0)
for i, level in enumerate(cases("sokoban", %q)) {
  let began = clock()
  let s = solve on level.board
  expect s.solvable == none or s.optimal and answers[i] in ("?", str(s.length))
  if s.optimal { proven += 1 }
  if clock() - began > 1 { print(f"level {i + 1}: {s.length} moves, {s.visited} boards, {clock() - began:.1f} s") }
}
print(proven, "of", len(answers), "proven")`, *fewest, *collection)).printed)
	}
}

// BenchmarkMaze is a search that no memo helps. The larger maze has ten times the cells.
func BenchmarkMaze(b *testing.B) {
	grid := buildGrid(b)
	maze, err := os.ReadFile("testdata/maze.grid")
	if err != nil {
		b.Fatal(err)
	}
	for _, side := range []int{158, 500} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			script := strings.Replace(string(maze), "let n = 500", fmt.Sprint("let n = ", side), 1)
			names, commands := []string{"grid"}, [][]string{{grid, "-e", script}}
			if *earlier != "" {
				names, commands = append(names, "earlier"), append(commands, []string{*earlier, "-e", script})
			}
			race(b, names, commands...)
		})
	}
}
