//go:build unix

// Command bench times the interpreter beside CPython and Lua on the programs in
// this folder, and shows how its time and memory grow with its input.
//
// The programs in tuned have guided work on the machine. Those in heldout show how
// far that work carries: do not profile them, or change the machine to suit one.
//
// Run it from the root of the repository: go run ./scripts/bench
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"
)

var (
	python = flag.String("python", "python3", "the Python to time")
	lua    = flag.String("lua", "lua5.4", "the Lua to time")
	runs   = flag.Int("runs", 3, "how often to run each program; the median counts")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the figures are out by then
	grid := filepath.Join(scratch, "grid")
	if out, err := exec.Command("go", "build", "-o", grid, "./cmd/grid").CombinedOutput(); err != nil {
		return fmt.Errorf("building grid: %w\n%s", err, out)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if err := compare(table, grid); err != nil {
		return err
	}
	if err := scale(table, grid, filepath.Join(scratch, "scale.grid")); err != nil {
		return err
	}
	return table.Flush()
}

const folder = "scripts/bench/"

// compare times each program beside its twins, and gives the geometric mean of each group of them.
func compare(table *tabwriter.Writer, grid string) error {
	fmt.Fprintln(table, "program\tgrid\tCPython\tCPython/grid\tLua\tLua/grid")
	var all []float64
	for _, group := range []string{"", "tuned", "heldout"} {
		twins, _ := filepath.Glob(filepath.Join(folder, group, "*.py")) // only a malformed pattern is an error
		var overPython, overLua []float64
		for _, twin := range twins {
			path := strings.TrimSuffix(twin, ".py")
			speedups, err := row(table, filepath.Base(path), *runs, commands(grid, path, path))
			if err != nil {
				return err
			}
			overPython, overLua = append(overPython, speedups[0]), append(overLua, speedups[1:]...)
		}
		fmt.Fprintf(table, "mean of %s\t\t\t%s\t\t%s\n", cmp.Or(group, "the five"), geometricMean(overPython), geometricMean(overLua))
		all = append(all, overPython...)
	}
	fmt.Fprintf(table, "mean of all\t\t\t%s\t\t\nworst of all\t\t\t%.2f\t\t\n", geometricMean(all), slices.Min(all))
	if _, err := row(table, "boards", *runs, commands(grid, folder+"boards", folder+"bfs")); err != nil {
		return err
	}
	_, err := row(table, "start-up", 20**runs, [][]string{{grid, "-e", "print(1)"}, {*python, "-c", "print(1)"}, {*lua, "-e", "print(1)"}})
	return err
}

// commands returns what runs a program, its twin in Python, and its twin in Lua if it has one. The paths have no extension.
func commands(grid, program, twin string) [][]string {
	all := [][]string{{grid, program + ".grid"}, {*python, twin + ".py"}}
	if _, err := os.Stat(twin + ".lua"); err == nil {
		all = append(all, []string{*lua, twin + ".lua"})
	}
	return all
}

// row times commands, of which the first is ours, and returns how many times as fast that is as each of the others.
func row(table *tabwriter.Writer, name string, runs int, commands [][]string) (speedups []float64, err error) {
	costs, err := race(runs, commands...)
	if err != nil {
		return nil, err
	}
	cells := [6]string{name, fmt.Sprintf("%.3f", costs[0].seconds)}
	for i, peer := range costs[1:] {
		speedups = append(speedups, peer.seconds/costs[0].seconds)
		cells[2+2*i], cells[3+2*i] = fmt.Sprintf("%.3f", peer.seconds), fmt.Sprintf("%.2f", speedups[i])
	}
	fmt.Fprintln(table, strings.Join(cells[:], "\t"))
	return speedups, nil
}

// geometricMean returns a cell of the table, which is empty if there are no ratios.
func geometricMean(ratios []float64) string {
	if len(ratios) == 0 {
		return ""
	}
	product := 1.0
	for _, ratio := range ratios {
		product *= ratio
	}
	return fmt.Sprintf("%.2f", math.Pow(product, 1/float64(len(ratios))))
}

// growing are scripts whose size, or whose loop, is n.
var growing = []struct {
	name   string
	n      int
	script func(n int) string
}{
	{"lines of script", 10_000, func(n int) string { return "let x = 0\n" + strings.Repeat("x = (x + 7) % 1000\n", n) }},
	{"rows of a 4000-wide picture", 400, func(n int) string {
		return "grid robots {\n" + strings.Repeat(strings.Repeat("R..X", 1000)+"\n", n) + "}\n"
	}},
	{"place on 4096 x 4096", 100_000, func(n int) string {
		return fmt.Sprintf("grid 4096\nfor i in range(%d) { place nut at (i %% 4096, i // 4096 * 16) }", n)
	}},
	{"apply on 4096 x 4096 nuts", 100_000, func(n int) string {
		return fmt.Sprintf("grid 4096\nplace larry at (0, 0)\nrepeat %d { apply moves R; apply moves L }", n/2)
	}},
	{"apply on a 100 x 100 puzzle", 100_000, func(n int) string {
		return fmt.Sprintf("grid puzzle 100\nrepeat %d { apply moves U; apply moves D }", n/2)
	}},
}

func scale(table *tabwriter.Writer, grid, file string) error {
	fmt.Fprintln(table, "\ninput\tn\tseconds\tMB\tseconds at 10n\tMB at 10n")
	for _, input := range growing {
		fmt.Fprintf(table, "%s\t%d", input.name, input.n)
		for _, n := range []int{input.n, 10 * input.n} {
			if err := os.WriteFile(file, []byte(input.script(n)), 0o600); err != nil {
				return err
			}
			costs, err := race(1, []string{grid, file})
			if err != nil {
				return err
			}
			fmt.Fprintf(table, "\t%.3f\t%.0f", costs[0].seconds, costs[0].megabytes)
		}
		fmt.Fprintln(table)
	}
	return nil
}

type cost struct{ seconds, megabytes float64 }

// race runs commands in turn, which must all print the same, and returns the run of median wall time for each.
func race(runs int, commands ...[]string) ([]cost, error) {
	all := make([][]cost, len(commands))
	var expected []byte
	for range runs {
		for i, args := range commands {
			command, start := exec.Command(args[0], args[1:]...), time.Now()
			out, err := command.CombinedOutput()
			elapsed := time.Since(start)
			if i == 0 {
				expected = out
			}
			if err != nil {
				return nil, fmt.Errorf("%v: %w\n%s", args, err, out)
			}
			if !bytes.Equal(out, expected) {
				return nil, fmt.Errorf("%v printed %q, but %v printed %q", args, out, commands[0], expected)
			}
			all[i] = append(all[i], cost{elapsed.Seconds(), peakMegabytes(command.ProcessState)})
		}
	}
	medians := make([]cost, len(commands))
	for i, costs := range all {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) })
		medians[i] = costs[len(costs)/2]
	}
	return medians, nil
}

func peakMegabytes(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // which counts bytes, where others count kibibytes
		return peak / 1e6
	}
	return peak * 1024 / 1e6
}
