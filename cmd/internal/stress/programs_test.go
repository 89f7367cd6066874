package stress

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary play a learner's program: `BINARY learner MISTAKE`.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "learner" {
		if err := learner(os.Args[2], os.Args[3:]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(3)
		}
		return
	}
	// The race detector otherwise sleeps for a second at every exit.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func learner(mistake string, args []string) (err error) {
	in, out := os.Stdin, os.Stdout
	if slices.Contains(args, "files") {
		if in, err = os.Open("roboti.in"); err != nil {
			return err
		}
		if out, err = os.Create("roboti.out"); err != nil {
			return err
		}
	}
	return solveAs(mistake, in, out)
}

// solveAs is the program that KIND or KIND:MISTAKE names.
func solveAs(program string, in io.Reader, out io.Writer) error {
	switch kind, mistake, _ := strings.Cut(program, ":"); kind {
	case "print":
		fmt.Fprint(out, mistake)
	case "sum":
		return learnerSum(bufio.NewReader(in), out, mistake)
	case "slide":
		return learnerSlide(bufio.NewReader(in), out, mistake)
	case "robots":
		return learnerRobots(bufio.NewReader(in), out, mistake)
	case "nuts":
		return learnerNuts(bufio.NewReader(in), out, mistake)
	case "puzzle":
		return learnerPuzzle(bufio.NewReader(in), out, mistake)
	case "flood":
		for {
			fmt.Fprint(out, strings.Repeat("\x1b[2J", 1000))
		}
	case "fork":
		child := exec.Command(os.Args[0], "learner", "beat:"+mistake)
		child.Stdout = out
		if err := child.Start(); err != nil {
			return err
		}
		return child.Wait()
	case "beat": // shows that it lives by a file that grows
		file, err := os.OpenFile(mistake, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		for end := time.Now().Add(time.Minute); err == nil && time.Now().Before(end); time.Sleep(time.Millisecond) {
			_, err = file.WriteString(".")
		}
		return err
	}
	return nil
}

func readRows(in io.Reader, n int) (rows []string, err error) {
	rows = make([]string, n)
	for i := 0; i < n && err == nil; i++ {
		_, err = fmt.Fscan(in, &rows[i])
	}
	return rows, err
}

func learnerRobots(in io.Reader, out io.Writer, mistake string) error {
	var n, steps int
	if _, err := fmt.Fscan(in, &n, &steps); err != nil {
		return err
	}
	if steps == 0 || n < 2 {
		return fmt.Errorf("the statement allows neither %d steps nor a size of %d", steps, n)
	}
	if mistake == "two bugs" && steps == 1 {
		return nil
	}
	rows, err := readRows(in, n)
	board := []byte(strings.Join(rows, ""))
	for range steps {
		next := []byte(strings.Repeat(".", n*n))
		for i, letter := range board {
			way := strings.IndexByte("UDLR", letter)
			if way < 0 {
				continue
			}
			move := []int{-n, n, -1, 1}[way]
			if []bool{i < n, i >= n*n-n, i%n == 0, i%n == n-1}[way] {
				if letter, move = "DURL"[way], -move; mistake == "turn costs a step" {
					move = 0
				}
			}
			switch cell := &next[i+move]; {
			case *cell == '.':
				*cell = letter
			case mistake == "only two vanish" || mistake == "two bugs":
				*cell = '.'
			default:
				*cell = '*'
			}
		}
		board = []byte(strings.ReplaceAll(string(next), "*", "."))
	}
	fmt.Fprint(out, n*n-strings.Count(string(board), "."), " \r\n")
	for row := range slices.Chunk(board, n) {
		fmt.Fprintf(out, "%s\r\n", row)
	}
	return err
}

func learnerNuts(in io.Reader, out io.Writer, mistake string) error {
	for {
		var height, width int
		if n, _ := fmt.Fscan(in, &height, &width); n < 2 {
			return nil
		}
		rows, err := readRows(in, height)
		if err != nil {
			return err
		}
		field := strings.Join(rows, "")
		var nuts []int
		for i := range field {
			if field[i] == '#' {
				nuts = append(nuts, i)
			}
		}
		if len(nuts) == 0 && mistake == "zero nuts" {
			return fmt.Errorf("no first nut")
		}
		distance := func(a, b int) int {
			down, across := max(a/width-b/width, b/width-a/width), max(a%width-b%width, b%width-a%width)
			if mistake == "manhattan" {
				return down + across
			}
			return max(down, across)
		}
		home := strings.IndexByte(field, 'L')
		stop := make([]int, len(field)) // the number of each nut, from 1
		for i, nut := range nuts {
			stop[nut] = i + 1
		}
		known := make([]int, (len(nuts)+1)<<len(nuts))
		var rest func(at, taken int) int
		rest = func(at, taken int) int {
			best := &known[taken*(len(nuts)+1)+stop[at]]
			if taken == 1<<len(nuts)-1 {
				return distance(at, home)
			} else if *best > 0 {
				return *best
			}
			nearest := len(field) + 1
			for i, nut := range nuts {
				if taken>>i&1 != 0 {
					continue
				}
				if d := distance(at, nut); mistake == "greedy" && d < nearest {
					nearest, *best = d, d+rest(nut, taken|1<<i)
				} else if mistake != "greedy" && (*best == 0 || d+rest(nut, taken|1<<i) < *best) {
					*best = d + rest(nut, taken|1<<i)
				}
			}
			return *best
		}
		fmt.Fprintln(out, rest(home, 0))
	}
}

func learnerPuzzle(in io.Reader, out io.Writer, mistake string) error {
	tiles, err := readRows(in, 9)
	for move := ""; err == nil && move != "E"; {
		if _, err = fmt.Fscan(in, &move); move == "L" && mistake == "no left" {
			continue
		}
		blank := slices.Index(tiles, "0")
		to := min(max(blank+map[string]int{"U": -3, "D": 3, "L": -1, "R": 1}[move], 0), 8)
		tiles[blank], tiles[to] = tiles[to], tiles[blank]
	}
	separator := " "
	if mistake == "tabs" {
		separator = "\t"
	}
	for row := range slices.Chunk(tiles, 3) {
		fmt.Fprintln(out, strings.Join(row, separator))
	}
	return err
}

// learnerSum adds up a count of numbers.
func learnerSum(in io.Reader, out io.Writer, mistake string) error {
	var count, sum int
	_, err := fmt.Fscan(in, &count)
	for i := 0; i < count && err == nil; i++ {
		var n int
		if _, err = fmt.Fscan(in, &n); mistake != "room for six" || i < 6 {
			sum += n
		}
	}
	fmt.Fprintln(out, sum)
	return err
}

// learnerSlide prints moves that solve a 2 x 2 puzzle, where the blank can only circle one way or the other.
func learnerSlide(in io.Reader, out io.Writer, mistake string) error {
	start, err := readRows(in, 4)
	circle := func(moves string, targets [4]int) (way string) {
		for tiles := slices.Clone(start); strings.Join(tiles, "") != "1230"; {
			blank := slices.Index(tiles, "0")
			tiles[blank], tiles[targets[blank]], way = tiles[targets[blank]], "0", way+moves[blank:blank+1]
		}
		return way
	}
	way, other := circle("RDUL", [4]int{1, 3, 0, 2}), circle("DLRU", [4]int{2, 0, 3, 1})
	if len(other) < len(way) && mistake != "always clockwise" {
		way = other
	}
	if mistake == "names the tile's move" {
		way = strings.NewReplacer("U", "D", "D", "U", "L", "R", "R", "L").Replace(way)
	}
	fmt.Fprintln(out, way)
	return err
}
