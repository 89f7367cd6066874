package worlds_test

// This file holds each world to a plain version of its rules, on small random boards.

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/scripts/worlds"
)

// state is a board. Its cells have a border of line ends, so a step off the board meets one.
type state struct {
	cells   string
	width   int  // with the border
	carried byte // the keys that Larry holds, or the ground under him
}

func newState(rows []string) state {
	edge := strings.Repeat("\n", len(rows[0])+2)
	return state{cells: edge + edge + "\n" + strings.Join(rows, "\n\n") + "\n" + edge + edge, width: len(edge)}
}

func (s state) rows() []string {
	return strings.FieldsFunc(s.cells, func(r rune) bool { return r == '\n' })
}
func (s state) ways() []int             { return []int{-s.width, s.width, -1, 1} }
func (s state) has(letters string) bool { return strings.ContainsAny(s.cells, letters) }
func (s state) holds(at int, letters string) bool {
	return at >= 0 && at < len(s.cells) && strings.IndexByte(letters, s.cells[at]) >= 0
}

func (s state) all(letters string) (found []int) {
	for at := range s.cells {
		if s.holds(at, letters) {
			found = append(found, at)
		}
	}
	return found
}

func (s state) with(letter byte, cells ...int) state {
	changed := []byte(s.cells)
	for _, at := range cells {
		changed[at] = letter
	}
	s.cells = string(changed)
	return s
}

// turned changes a cell that holds a letter of from into the same one of to.
func (s state) turned(at int, from, to string) state {
	return s.with(to[strings.IndexByte(from, s.cells[at])], at)
}

// slid moves a block one cell, if there is room.
func (s state) slid(block rune, way int) (state, bool) {
	next := s.with('.', s.all(string(block))...)
	for _, at := range s.all(string(block)) {
		if !next.holds(at+way, ".") {
			return s, false
		}
	}
	for _, at := range s.all(string(block)) {
		next = next.with(byte(block), at+way)
	}
	return next, true
}

type plainWorld struct {
	name       string
	rows, cols int
	once, fill string   // the letters that are placed once each, and those drawn from for the other cells
	blocks     [][3]int // the letter, rows and columns of each block to place
	moves      func(s state, reach func(next state, cost int))
	solved     func(s state) bool
}

var plainWorlds = []plainWorld{
	{name: "sokoban", rows: 4, cols: 5, once: "@$.*", fill: "       #", solved: func(s state) bool { return !s.has("$") },
		moves: func(s state, reach func(state, int)) {
			at := s.all("@+")[0]
			for _, way := range s.ways() {
				next := s
				if s.holds(at+way, "$*") && s.holds(at+2*way, " .") {
					next = s.turned(at+way, "$*", " .").turned(at+2*way, " .", "$*")
				}
				if next.holds(at+way, " .") {
					reach(next.turned(at, "@+", " .").turned(at+way, " .", "@+"), 1)
				}
			}
		}},
	{name: "ice", rows: 5, cols: 6, once: "@E", fill: "....#", solved: func(s state) bool { return s.has("!") },
		moves: func(s state, reach func(state, int)) {
			at := s.all("@!")[0]
			for _, way := range s.ways() {
				end := at
				for s.holds(end+way, ".E") {
					end += way
				}
				if end != at {
					reach(s.turned(at, "@!", ".E").turned(end, ".E", "@!"), 1)
				}
			}
		}},
	{name: "keys", rows: 4, cols: 4, once: "@Eab", fill: "...#AB", solved: func(s state) bool { return !s.has("E") },
		moves: func(s state, reach func(state, int)) {
			at := s.all("@")[0]
			for _, way := range s.ways() {
				if s.holds(at+way, ".Eab") || s.holds(at+way, "A") && !s.has("a") || s.holds(at+way, "B") && !s.has("b") {
					reach(s.with('.', at).with('@', at+way), 1)
				}
			}
		}},
	{name: "terrain", rows: 4, cols: 6, once: "@E", fill: "..ff~~#", solved: func(s state) bool { return s.carried == 'E' },
		moves: func(s state, reach func(state, int)) {
			at := s.all("@")[0]
			for _, way := range s.ways() {
				if s.holds(at+way, ".Ef~") {
					next := s.with(cmp.Or(s.carried, '.'), at).with('@', at+way)
					next.carried = s.cells[at+way]
					reach(next, map[byte]int{'.': 1, 'E': 1, 'f': 3, '~': 8}[next.carried])
				}
			}
		}},
	{name: "knight", rows: 4, cols: 5, once: "Nppp", fill: ".....#", solved: func(s state) bool { return !s.has("p") },
		moves: func(s state, reach func(state, int)) {
			at := s.all("N")[0]
			for _, to := range s.all(".p") {
				if rows, cols := to/s.width-at/s.width, to%s.width-at%s.width; rows*rows+cols*cols == 5 {
					reach(s.with('.', at).with('N', to), 1)
				}
			}
		}},
	{name: "lights", rows: 2, cols: 5, fill: ".O", solved: func(s state) bool { return !s.has("O") }, moves: pressLamps},
	{name: "lights", rows: 3, cols: 3, fill: ".O", solved: func(s state) bool { return !s.has("O") }, moves: pressLamps},
	{name: "peg", rows: 3, cols: 4, once: ".", fill: "oooooo..#", solved: func(s state) bool { return len(s.all("o")) == 1 },
		moves: func(s state, reach func(state, int)) {
			for _, at := range s.all("o") {
				for _, way := range s.ways() {
					if s.holds(at+way, "o") && s.holds(at+2*way, ".") {
						reach(s.with('.', at, at+way).with('o', at+2*way), 1)
					}
				}
			}
		}},
	{name: "rush", rows: 5, cols: 5, fill: "...............x", blocks: [][3]int{{'A', 1, 2}, {'B', 3, 1}, {'C', 2, 1}, {'D', 1, 2}, {'E', 2, 1}},
		solved: func(s state) bool { return strings.Contains(s.cells, "A\n") },
		moves: func(s state, reach func(state, int)) {
			for _, car := range "ABCDE" {
				body := s.all(string(car))
				for _, way := range []int{body[1] - body[0], body[0] - body[1]} {
					for next, ok := s.slid(car, way); ok; next, ok = next.slid(car, way) {
						reach(next, 1)
					}
				}
			}
		}},
	{name: "klotski", rows: 3, cols: 4, fill: ".", blocks: [][3]int{{'C', 2, 2}, {'D', 2, 1}, {'A', 1, 1}, {'B', 1, 1}, {'E', 1, 1}},
		solved: func(s state) bool { return s.rows()[2][1:3] == "CC" },
		moves: func(s state, reach func(state, int)) {
			for _, block := range "ABCDE" {
				for _, way := range s.ways() {
					if next, ok := s.slid(block, way); ok {
						reach(next, 1)
					}
				}
			}
		}},
}

func pressLamps(s state, reach func(state, int)) {
	for _, at := range s.all(".O") {
		next := s
		for _, way := range append(s.ways(), 0) {
			if s.holds(at+way, ".O") {
				next = next.turned(at+way, ".O", "O.")
			}
		}
		reach(next, 1)
	}
}

func (w plainWorld) random(rng *rand.Rand) state {
	s := newState(slices.Repeat([]string{strings.Repeat("?", w.cols)}, w.rows))
	for _, block := range w.blocks {
		var places [][]int
		for _, at := range s.all("?") {
			var body []int
			for i := range block[1] * block[2] {
				if cell := at + i/block[2]*s.width + i%block[2]; s.holds(cell, "?") {
					body = append(body, cell)
				}
			}
			if len(body) == block[1]*block[2] {
				places = append(places, body)
			}
		}
		s = s.with(byte(block[0]), places[rng.IntN(len(places))]...)
	}
	free := s.all("?")
	for i, place := range rng.Perm(len(free)) {
		letter := w.fill[rng.IntN(len(w.fill))]
		if i < len(w.once) {
			letter = w.once[i]
		}
		s = s.with(letter, free[place])
	}
	return s
}

// leastCost tries every way, cheapest first.
func (w plainWorld) leastCost(start state) string {
	seen, byCost := map[state]bool{}, [][]state{{start}}
	for cost := 0; cost < len(byCost); cost++ {
		for _, s := range byCost[cost] {
			if w.solved(s) {
				return fmt.Sprint(cost)
			} else if !seen[s] {
				seen[s] = true
				w.moves(s, func(next state, more int) {
					byCost = append(byCost, make([][]state, max(0, cost+more+1-len(byCost)))...)
					byCost[cost+more] = append(byCost[cost+more], next)
				})
			}
		}
	}
	return "none"
}

func TestEachWorldAgreesWithItsPlainRules(t *testing.T) {
	for _, w := range plainWorlds {
		t.Run(w.name, func(t *testing.T) {
			rng, solvable := rand.New(rand.NewPCG(1, 2)), 0
			for range 40 {
				s := w.random(rng)
				var pictures []string
				w.moves(s, func(next state, _ int) { pictures = append(pictures, strings.Join(next.rows(), "\n")) })
				slices.Sort(pictures)
				cost := w.leastCost(s)
				if cost != "none" {
					solvable++
				}
				script := fmt.Sprintf(`let b = grid %s from %q
let s = solve on b
expect s.solvable == false or s.optimal and after(b, s).solved
print(b.solved, s.cost)
print(join(sorted(str(after(b, [m])) for m in b.moves), "\n\n"))`, w.name, strings.Join(s.rows(), "\n"))
				if got, want := run(t, script), fmt.Sprintf("%v %s\n%s\n", w.solved(s), cost, strings.Join(pictures, "\n\n")); got != want {
					t.Fatalf("%s\n--- got\n%s--- want\n%s", script, got, want)
				}
			}
			if solvable < 3 {
				t.Errorf("only %d of the boards can be solved, which tries too little", solvable)
			}
		})
	}
}

func TestLifeAgreesWithItsPlainRule(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		rows := plainWorld{rows: 3 + rng.IntN(4), cols: 3 + rng.IntN(4), fill: "..o"}.random(rng).rows()
		want := ""
		for row := range rows {
			for col, cell := range rows[row] {
				alive := 0 // of the nine cells
				for i := range 9 {
					if rows[(row+i/3-1+len(rows))%len(rows)][(col+i%3-1+len(rows[0]))%len(rows[0])] == 'o' {
						alive++
					}
				}
				want += map[bool]string{true: "o", false: "."}[alive == 3 || alive == 4 && cell == 'o']
			}
			want += "\n"
		}
		if got := run(t, fmt.Sprintf("show after(grid life from %q, 1)", strings.Join(rows, "\n"))); got != want {
			t.Fatalf("%q gives\n%s", rows, got)
		}
	}
}

// The library vouches for its estimates, so no search checks them. This does, on every board in reach of some.
func TestSokobansEstimateNeverOverstates(t *testing.T) {
	script, err := worlds.Files.ReadFile("sokoban.grid")
	if err != nil {
		t.Fatal(err)
	}
	rules, _, _ := strings.Cut(string(script), "  # The rest reads files.")
	rng := rand.New(rand.NewPCG(3, 4))
	var levels []string
	for i := range 40 {
		w := plainWorld{rows: 4 + i%2, cols: 5, once: []string{"@$.", "@$$..", "@$.*", "+$$."}[i/2%4], fill: "       #"}
		levels = append(levels, fmt.Sprintf("%q", strings.Join(w.random(rng).rows(), "\n")))
	}
	got := run(t, "let (guess, least) = (none, none)\n"+rules+`  let _ = lend(estimate, least_pushes)
}
fn lend(rule, helper) { (guess, least) = (rule, helper) }
let (solvable, jammed) = (0, 0)
for level in [`+strings.Join(levels, ", ")+`] {
  let costs = explore(grid sokoban from level)
  let guesses = {b: guess(b) for b in costs}
  for b, cost in items(costs) {
    if guesses[b] == none {
      expect cost == none, b
      if all(box in least(b) for box in find(b, "$")) { jammed += 1 }
      continue
    }
    if cost != none { expect guesses[b] <= cost, b; solvable += 1 }
    for m in b.moves { expect (guesses[after(b, [m])] or guesses[b]) >= guesses[b] - 1, b }
  }
}
expect solvable > 1000 and jammed > 100, f"only {solvable} boards can be solved, and {jammed} are jammed"`)
	if got != "" {
		t.Error(got)
	}
}
