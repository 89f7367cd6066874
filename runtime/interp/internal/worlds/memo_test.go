package worlds_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

var memoWorlds = flag.Int("worlds", 100, "how many random worlds hold the memo to the plain search")

// worldWriter writes a random world, whose rules read and change its board in every way that there is.
type worldWriter struct {
	*rand.Rand
	rows, cols int
	things     []string // what its cells hold, the walker apart
	oddness    int      // in a hundred: how often a rule does what no tree can hold
}

func (w *worldWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *worldWriter) thing() string { return w.pick(w.things...) }

func (w *worldWriter) cell() string {
	return w.pick(fmt.Sprintf("(%d, %d)", w.IntN(min(w.rows, 4)), w.IntN(min(w.cols, 4))), "here(b)", "near(b, "+w.pick("U", "D", "L", "R")+")")
}

func (w *worldWriter) query() string { return w.pick(w.thing(), w.thing(), `"@a"`, `"ab"`, `"z"`) }

// number returns an expression of b whose value is an int of at least 0.
func (w *worldWriter) number() string {
	if w.IntN(100) < w.oddness {
		return w.pick(
			"len(split(str(b), 'a'))", "int(b == start)", "int(start == b)", "int(b in {start})", "len(str([b]))",
			"told(code(b["+w.cell()+"]))", "60 // (4 - code(b["+w.cell()+"]) - here(b).col) % 7", "len(long + 'x' + str(b[0, 0]))",
			"(solve on with_state(grid inner 1, code(b["+w.cell()+"]))).length", "len(find(grid plain from b, "+w.query()+"))",
			"deep(40 * here(b).row)", "on_board(b)", "len(accents[code(b["+w.cell()+"]):])",
		)
	}
	return w.pick(
		"code(b["+w.cell()+"])", "code(b["+w.cell()+"])", "here(b).col", "(here(b).row + knob)", "state(b)", "(code(board[0, 0]) + b.rows)",
		"len(find(b, "+w.query()+"))", "int(not find(b, "+w.query()+"))", "(1 if find(b, "+w.query()+") else 2)",
		"int(find(b, "+w.query()+") == [])", "(3 if find(b, "+w.query()+") != [] and knob else 0)", "len(find(b, "+w.query()+") + [])",
		"sum(cell.col for cell in find(b, "+w.query()+"))", "(find(b, 'ab')[0].col if find(b, 'ab') else 0)",
		"len(find(put(b, "+w.cell()+", "+w.thing()+"), "+w.query()+"))", "find(put(b, (0, 0), 'a'), 'ab')[-1].row",
		"find(put(b, "+w.cell()+", 'b'), 'b')[0].col", "code(put(b, "+w.cell()+", "+w.thing()+")["+w.cell()+"])",
	)
}

// board returns an expression that makes a board of another, as a rule of b does.
func (w *worldWriter) board(from string) string {
	if w.IntN(100) < w.oddness {
		return w.pick("start", "grid w from "+from, "with_state(grid w from "+from+", b.state)", "with_state("+from+", 1.0)",
			"paint("+from+", "+w.cell()+", '√')", "paint("+from+", "+w.cell()+", "+w.number()+" * 37 % 300)",
			"put("+from+", [(r, c) for r in range(1, b.rows) for c in range(b.cols) if b[r, c] != '@'][:30], "+w.thing()+")")
	}
	return w.pick(from, "paint("+from+", "+w.cell()+", "+w.thing()+")", "paint("+from+", "+w.cell()+", things["+w.number()+" % len(things)])",
		"with_state("+from+", ("+w.number()+" + state(b)) % 3)", "with_state("+from+", "+w.pick("none", "1", "('k', 2)")+")")
}

func (w *worldWriter) world() string {
	rules := w.pick("", "", "let moves = [R, D, L, R]", "fn moves(b) { return [U, D, L, R, UL][:3 + "+w.number()+" % 3] }") + fmt.Sprintf(`
  fn move(b, m) {
    if %s %% 5 == 4 or toward(here(b), m) not in b { return none }
    let moved = put(b, {here(b): %s, toward(here(b), m): "@"})
    return %s if %s %% 2 else %s
  }
  fn next(b) {
    let moved = put(b, {here(b): things[%s %% len(things)], near(b, [U, R, D, L][(%s + state(b)) %% 4]): "@"})
    return %s
  }
  fn solved(b) { return (%s + 3 * %s) %% %d == 11 }
`, w.number(), w.pick(w.thing(), w.things[0], "b[toward(here(b), m)]"), w.board("moved"), w.number(), w.board(w.board("moved")),
		w.number(), w.number(), w.board("moved"), w.number(), w.number(), 12+w.IntN(20))
	rules += w.pick("", "fn cost(b, m) { return "+w.number()+" % 4 + len(m) - 1 }\n")
	rules += w.pick("", "", "fn estimate(b) { return "+w.number()+" % 2 }\n", "fn estimate(b) { return none if "+w.number()+" == 3 else 0 }\n",
		"fn estimate(b) {\n let key = "+w.number()+"\n if key not in cache { cache[key] = len(cache) % 2 }\n return cache[key] * (len(cache) % 3)\n}\n")
	rules += w.pick("", "", "", "", "", "fn canonical(b) { return (here(b), "+w.number()+", "+w.number()+") }\n")
	return rules + w.pick("", "let admissible = true")
}

const memoScript = `let things = [%s]
let (knob, cache, long, accents) = (0, {}, "x" * 300, "é" * 100)
fn code(x) { return index(things, x) if x in things else 5 }
fn here(b) { return find(b, "@")[0] }
fn near(b, way) { let (row, col) = toward(here(b), way); return (row %% b.rows, col %% b.cols) }
fn paint(b, cell, x) { return b if b[cell] == "@" else put(b, cell, x) }
fn state(b) { return int(b.state) if b.state in (0, 1, 2) else 0 }
fn told(n) { if n == 1 { print("told") }; return n }
fn deep(n) { return 0 if n == 0 else 1 + deep(n - 1) }
fn on_board(b) { board = b; place "a" at (0, 0); return len(find(board, "a")) }
world inner {
  let moves = [1]
  fn move(b, m) { return with_state(b, b.state + m) }
  fn solved(b) { return b.state >= 3 }
}
world w {
  %s
}
grid w %d x %d
place "@" at (0, 1)
for thing in things[1:] { board = put(board, (random(1, min(board.rows, 4) - 1), random(0, min(board.cols, 4) - 1)), thing) }
if %t { board = grid w from [[board[r, c] for c in range(board.cols)] for r in range(board.rows)] }
let start = board
test "t" {
  for turn in range(2) {
    knob = turn
    let s = solve on start %s within 0.002
    print(s, s.visited, s.bound, clock())
  }
  let all = explore(start, 150)
  print(all and values(all), all and [b.state for b in all], all and keys(all)[-1], clock())
  if all { print(ways(start), (solve on start to keys(all)[-1]).moves) }
  let end = after(start, 300)
  print(end, end.state, clock())
}`

func randomScript(seed uint64) string {
	w := &worldWriter{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.rows, w.cols, w.oddness = 2+w.IntN(3), 2+w.IntN(4), []int{0, 0, 4, 15}[w.IntN(4)]
	w.things = strings.Fields(w.pick(`"." "a"`, `"." "a" "b"`, `"." "a" "b" 0 1 7`, `"." "a" "é" 1000`))
	if w.IntN(3) == 0 {
		w.rows, w.cols = 2+w.IntN(30), 20+w.IntN(w.IntN(300)+1)
	}
	return fmt.Sprintf(memoScript, strings.Join(w.things, ", "), w.world(), w.rows, w.cols, w.IntN(2) == 0,
		w.pick("", "", "", "by bfs", "by dfs", "by greedy"))
}

// outcome returns all that can be seen of a script's test.
func outcome(t *testing.T, script string, steps int64, memoAfter int64) string {
	worlds.StartMemoAfter(t, memoAfter)
	result := runTests(t, interp.Config{MaxSteps: steps}, script)[0]
	failure := ""
	if result.Err != nil {
		failure = diag.Render(diag.From(result.Err), false)
	}
	return fmt.Sprint(result.Output, result.Steps, " steps\n", failure)
}

func TestAMemoChangesNothingThatAScriptCanSee(t *testing.T) {
	for seed := range uint64(*memoWorlds) {
		script, steps := randomScript(seed), []int64{5_000_000, 5_000_000, 30_000 + int64(seed)}[seed%3]
		worlds.PlanApartFrom(t, []int{1, 2, 64}[seed/3%3])
		want := outcome(t, script, steps, math.MaxInt64/2)
		if got := outcome(t, script, steps, int64(1+seed%7*(seed%2)*200)); got != want {
			t.Fatalf("with the seed %d and %d steps,\n%s\ngives\n%s\nand without a memo\n%s", seed, steps, script, got, want)
		}
	}
}

// The random worlds are small, and seldom keep the other core busy for long.
func TestPlansThatAreMadeApartChangeNothing(t *testing.T) {
	const script = `world w {
  %s
  fn move(b, m) {
    let here = find(b, "@")[0]
    let there = toward(here, m)
    if there not in b { return none }
    if there == (3, 4) and b[0, 1] == b[3, 3] and b[2, 0] == b[2, 2] and b[1, 1] == "." { print(len(find(b, "o"))) }
    return put(b, {here: ".", there: "@"})
  }
  fn solved(b) { return len(find(b, "o")) == 0 and b[0, 0] == "@" }
}
test "t" {
  let start = grid w { @o..o / .o.o. / o.o.o / .o.o. }
  let s = solve on start
  print(s, s.visited, clock())
  print(sum(values(explore(start))), clock())
}`
	for _, rule := range []string{"", `fn moves(b) { return [U, D, L, R] if b[1, 3] == "o" else [R, L, D, U, UL] }`} {
		for _, steps := range []int64{100_000_000, 400_001} {
			want := outcome(t, fmt.Sprintf(script, rule), steps, math.MaxInt64/2)
			for _, boards := range []int{2, 16} {
				worlds.PlanApartFrom(t, boards)
				if got := outcome(t, fmt.Sprintf(script, rule), steps, 1); got != want {
					t.Errorf("with %q, %d steps and plans from %d boards:\n%s\nand without a memo\n%s", rule, steps, boards, got, want)
				}
			}
		}
	}
}
