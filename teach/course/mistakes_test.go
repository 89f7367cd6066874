package course_test

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// mistake is a classic wrong answer, as a change to the model, with words from
// what the learner must then be told: a test's name or its error.
type mistake struct{ exercise, right, wrong, told string }

// mistakes are those of the course algorithms.
var mistakes = []mistake{
	{"01-first-robot", "(2, 3)", "(2, 4)", "the boards differ"},
	{"01-first-robot", "robot R", "robot D", "the boards differ"},
	{"01-first-robot", "3 x 5", "5 x 5", "the boards differ"},
	{"02-collision-course", "(3, 1)", "(3, 3)", "too early"},
	{"02-collision-course", "(3, 1)", "(3, 2)", "still there"},
	{"02-collision-course", "(3, 1)", "(2, 1)", "bottom row"},
	{"02-collision-course", "(3, 1)", "(3, 2); trace step 4", "before step 1"},
	{"03-loops", "size - 2) {", "size - 3) {", "the boards differ"},
	{"03-loops", "for i in range(1, size - 2) {", "let i = 1; if true {", "requires for"},
	{"04-functions", "row + 1", "row - 1", "up and down"},
	{"04-functions", "return L", "return R", "opposite(R)"},
	{"05-lists", "in [U, D, L, R]", `!= "."`, "wall for a robot"},
	{"05-lists", "range(b.cols)", "range(b.rows)", "any shape"},
	{"05-lists", "return found", "return b.robots", "forbid"},
	{"06-one-robot", "return (next.row, next.col, way)", "if way != facing { return (row, col, way) }; return (next.row, next.col, way)", "same step"},
	{"06-one-robot", "return robot", "return (row, col, turned[facing])", "boxed in"},
	{"06-one-robot", `!= "X"`, `== "."`, "random board"},
	{"06-one-robot", "col < b.cols", "col < b.rows", "is_open"},
	{"07-maps", "== 1", "% 2 == 1", "three or four"},
	{"07-maps", "crowd[(row, col)] == 1", "(fn() { let n = 0; for r in robots { if r[0] == row and r[1] == col { n += 1 } }; return n })() == 1", "is quick"},
	{"08-simulator", "== 1", "% 2 == 1", "three that meet"},
	{"08-simulator", "robots = survivors(moved)", "robots = moved", "two that meet"},
	{"08-simulator", `!= "X"`, `== "."`, "swap"},
	{"08-simulator", "let robots = b.robots", "let robots = after(b, k).robots; k = 0", "forbid"},
	{"09-period", "(seen[b], time - seen[b])", "(0, time)", "never sees its start"},
	{"09-period", "time - seen[b]", "time", "never sees its start"},
	{"10-far-future", "start + (k - start) % length", "k % length", "after a collision"},
	{"10-far-future", "start + (k - start) % length", "start + k % length", "after a collision"},
	{"10-far-future", "len(history) == k", "false", "first few steps"},
	{"10-far-future", "let seen = {}", "let skip = after; if true { return skip(b, k) }; let seen = {}", "forbid"},
	{"11-sliding-tiles", "reversed(moves)", "moves", "retraces"},
	{"11-sliding-tiles", "back[-1] == move", "false", "its opposite"},
	{"12-inversions", "tiles[j] > 0", "tiles[j]", "the blank"},
	{"12-inversions", "range(i + 1, len(tiles))", "range(i + 1, min(i + 2, len(tiles)))", "far apart"},
	{"13-parity", "b.cols % 2 == 0", "false", "4 x 4"},
	{"13-parity", "b.cols % 2", "b.rows % 2", "not square"},
	{"13-parity", "b.rows - 1 - b.blank.row", "b.blank.row + 1", "not square"},
	{"13-parity", "disorder % 2 == 0", "b.solvable", "forbid"},
	{"14-breadth-first", "queue()", "[]", "not a shortest"},
	{"14-breadth-first", "next not in way", "len(way[current]) < 30", "budget"},
	{"14-breadth-first", "return none", "return []", "cannot be solved"},
	{"14-breadth-first", "way[current] + [move]", "[move] + way[current]", "a few moves"},
	{"14-breadth-first", "return way[current]", "return (solve puzzle on b).moves", "forbid"},
	{"15-lower-bound", "tile != 0", "true", "a few moves"},
	{"15-lower-bound", "i // b.cols", "i // b.rows", "other shapes"},
	{"16-a-star", " or cost < len(way[next])", "", "turns up later"},
	{"16-a-star", "cost + estimate(next)", "estimate(next)", "not a shortest"},
	{"16-a-star", "cost + estimate(next)", "cost + 3 * estimate(next)", "not a shortest"},
	{"16-a-star", "cost + estimate(next)", "cost", "budget"},
	{"17-nuts", "max(abs(a.row - b.row), abs(a.col - b.col))", "abs(a.row - b.row) + abs(a.col - b.col)", "diagonal"},
	{"17-nuts", "order + [home]", "order", "ends at home"},
	{"18-around-walls", "queue()", "[]", "wrong at the cell"},
	{"18-around-walls", `!= "X"`, `== "."`, "open field"},
	{"18-around-walls", "here, 8)", "here)", "open field"},
	{"19-nearest-neighbour", "distance(b, here, nut)", "distance(b, b.home, nut)", "where Larry is now"},
	{"19-nearest-neighbour", "distance(b, here, nut)", "max(abs(here.row - nut.row), abs(here.col - nut.col))", "walls"},
	{"20-two-opt", "improved = true\n        }", "}", "would still shorten"},
	{"20-two-opt", "new < old", "false", "wherever it is"},
	{"20-two-opt", "new < old", "new <= old", "budget"},
	{"20-two-opt", "range(1, len(tour) - 1)", "range(2, len(tour) - 1)", "would still shorten"},
	{"20-two-opt", "tour[1:-1]", "tour", "every nut once"},
	{"21-every-order", "return distance(b, here, b.home)", "return 0", "one nut"},
	{"21-every-order", "let rest", "if nut != min(left, fn(n) { return distance(b, here, n) }) { continue }; let rest", "not always the best"},
	{"22-subsets", "(here, left) not in known", "true", "within the budget"},
	{"22-subsets", "distance(b, a, other)", "max(abs(a.row - other.row), abs(a.col - other.col))", "walls"},
	{"22-subsets", "let known = {}", "if solution == none { solution = {} }; let known = solution", "one board to the next"},
	{"22-subsets", "return gaps[here][n]", "return 0", "one nut"},
}

// beginnersMistakes are those of the courses first-steps and worlds, where the first thing told must be the right one.
var beginnersMistakes = []mistake{
	{"first-steps/01-first-move", "R R R", "R R", "missed a nut, at (0, 3)"},
	{"first-steps/01-first-move", "R R R", "R R R R", "move 4 (R) is not possible"},
	{"first-steps/01-first-move", "apply moves R R R", "remove at (0, 3)", "only by apply moves"},
	{"first-steps/01-first-move", "R R R", "solve nuts", "forbids solve"},
	{"first-steps/02-round-the-wall", "D D R R R R U U", "R R R R", "there is a wall at (0, 2)"},
	{"first-steps/02-round-the-wall", "U U", "U", "missed a nut, at (0, 4)"},
	{"first-steps/03-home-again", "apply moves U U", "", "not at home"},
	{"first-steps/04-repeat", "15", "14", "missed a nut"},
	{"first-steps/04-repeat", "15", "16", "turn 16"},
	{"first-steps/04-repeat", "repeat 15 {\n  apply moves R\n}", "apply moves" + strings.Repeat(" R", 15), "requires repeat"},
	{"first-steps/04-repeat", "15 {\n  apply moves R\n}", "0 { }\napply moves" + strings.Repeat(" R", 15), "allows 15 statements"},
	{"first-steps/05-stairs", "6 {\n  apply moves R D", "1 {\n  apply moves" + strings.Repeat(" R D", 6), "allows 12 statements"},
	{"first-steps/05-stairs", "R D", "DR", "missed 6 nuts"},
	{"first-steps/05-stairs", "R D", "D R", "there is a wall at (1, 0)"},
	{"first-steps/06-while", "while R in board.moves", "repeat 5", "a short field"},
	{"first-steps/06-while", "apply moves R", "", "a loop that never ends"},
	{"first-steps/06-while", "apply moves R", "apply moves R R", "is not possible"},
	{"first-steps/07-stop-at-the-nut", "board.count > 0", "D in board.moves", "walked past the nut"},
	{"first-steps/07-stop-at-the-nut", "while board.count > 0", "repeat 2", "other fields"},
	{"first-steps/08-if", "apply moves D", "", "the nut is below"},
	{"first-steps/08-if", "if U in", "if D in", "there is a wall"},
	{"first-steps/09-winding-path", "while board.count > 0", "while R in board.moves", "missed a nut"},
	{"first-steps/09-winding-path", "while board.count > 0", "while true", "is not possible"},
	{"first-steps/10-counting", "repeat steps", "while L in board.moves", "not at home"},
	{"first-steps/10-counting", "repeat steps", "repeat 5", "a near nut"},
	{"first-steps/10-counting", "steps += 1", "steps = 1", "not at home"},
	{"first-steps/11-your-own-word", "U R R D", "U R D", "there is a wall"},
	{"first-steps/11-your-own-word", "    jump()", "    break", "missed 4 nuts"},
	{"first-steps/12-harvest", "if D in board.moves", "if true", "is not possible"},
	{"first-steps/12-harvest", "while board.count > 0", "while D in board.moves", "missed a nut, at (3, 5)"},

	{"worlds/01-neighbours", `!= "#"`, `== "."`, "a letter is no wall"},
	{"worlds/01-neighbours", "(b, cell) if", "(b, cell, 8) if", "four ways"},
	{"worlds/02-flood-fill", "neighbours(b, cell)", "neighbours(b, cell, 8)", "does not leak"},
	{"worlds/02-flood-fill", "b[next] == b[start]", `b[next] != "#"`, "any character"},
	{"worlds/02-flood-fill", " and next not in patch", "", "a loop that never ends"},
	{"worlds/02-flood-fill", "return put(b, patch, letter)", "put(b, patch, letter); return b", "is wrong"},
	{"worlds/03-painted-search", "queue()", "[]", "the shorter of two ways"},
	{"worlds/03-painted-search", `b[next] != "#" and `, "", "cannot be reached"},
	{"worlds/03-painted-search", "{start: 0}", "{start: 1}", "the distance from (0, 1) to (0, 1) is wrong"},
	{"worlds/03-painted-search", "return known", "", "should give a map"},
	{"worlds/04-the-way-back", "reversed(way)", "way", "should begin at the start"},
	{"worlds/04-the-way-back", "reversed(way)", "[start, goal]", "no move leads there"},
	{"worlds/04-the-way-back", "return none", "return []", "should give none"},
	{"worlds/04-the-way-back", "queue()", "[]", "are enough"},
	{"worlds/05-a-world", "there not in b or ", "", "outside the"},
	{"worlds/05-a-world", ` or b[there] == "#"`, "", "a wall stops him"},
	{"worlds/05-a-world", `here: ".", `, "", "leaves floor behind"},
	{"worlds/05-a-world", "return none", "return b", "should give none"},
	{"worlds/05-a-world", `not find(b, "E")`, `len(find(b, "E")) > 0`, "so it is not solved"},
	{"worlds/06-keys-and-doors", "held -= 1", "", "uses its key up"},
	{"worlds/06-keys-and-doors", "held += 1", "held = 1", "several keys"},
	{"worlds/06-keys-and-doors", "held == 0", "false", "a door needs a key"},
	{"worlds/06-keys-and-doors", `with_state(put(b, {here: ".", there: "@"}), held)`, `put(b, {here: ".", there: "@"})`, "a key opens a door"},
	{"worlds/07-costs", `toward(find(b, "@&")[0], m)`, `find(b, "@&")[0]; return 5 if b[there] == "&" else 1`, "out of the water"},
	{"worlds/07-costs", "else 1", "else 0", "dry land"},
	{"worlds/08-an-estimate", "return 0", "return 1", "0 on a solved board"},
	{"worlds/08-an-estimate", "abs(here.row - flag.row) +", "3 * abs(here.row - flag.row) +", "but lowers your guess"},
	{"worlds/08-an-estimate", "abs(here.row - flag.row) + ", "", "far fewer boards"},
}

// forEachMistake marks each wrong answer, and hands its result to check.
func forEachMistake(t *testing.T, all []mistake, check func(*testing.T, mistake, exercise.Result)) {
	for _, m := range all {
		t.Run(m.exercise+"/"+m.told, func(t *testing.T) {
			t.Parallel()
			e, _ := load(t, m.exercise+".grid")
			if !strings.Contains(e.Model(), m.right) {
				t.Fatalf("the model does not have %q", m.right)
			}
			answer := &diag.Source{Name: "answer.grid", Text: strings.Replace(e.Model(), m.right, m.wrong, 1)}
			result, err := e.Mark(t.Context(), answer, exercise.Options{})
			if err != nil {
				t.Fatal(err)
			}
			check(t, m, result)
		})
	}
}

func TestClassicMistakesAreCaught(t *testing.T) {
	forEachMistake(t, mistakes, func(t *testing.T, m mistake, result exercise.Result) {
		told := ""
		for _, test := range result.Tests {
			if !test.Passed() {
				told += test.Name + ": " + exercise.Shortfall(test).String() + "\n"
			}
		}
		if !strings.Contains(told, m.told) || result.Fault != nil && m.told != "forbid" && m.told != "requires for" {
			t.Errorf("with %q the learner is told:\n%s", m.wrong, told)
		}
	})
}

func TestWhatALearnerIsToldFirst(t *testing.T) {
	forEachMistake(t, beginnersMistakes, func(t *testing.T, m mistake, result exercise.Result) {
		told := ""
		for _, test := range result.Tests {
			if !test.Passed() {
				told = test.Name + ": " + diag.Render(test.Err, false)
				break
			}
		}
		if !strings.Contains(told, m.told) {
			t.Errorf("with %q the learner is told:\n%s", m.wrong, told)
		}
	})
}
