package worlds_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// graph is a random world: each board is a vertex, and each move an edge.
type graph struct {
	edges [][]edge // by vertex, and then by move
	goals []bool
}

type edge struct{ to, cost int } // to is -1 where the move is not possible

const unreachable = 1 << 30

// distances returns the least cost from a vertex to each one, by relaxing every edge until nothing changes.
func (g graph) distances(from int) []int {
	distances := make([]int, len(g.edges))
	for v := range distances {
		distances[v] = unreachable
	}
	distances[from] = 0
	for range g.edges {
		for v, edges := range g.edges {
			for _, e := range edges {
				if e.to >= 0 {
					distances[e.to] = min(distances[e.to], distances[v]+e.cost)
				}
			}
		}
	}
	return distances
}

func (g graph) costToGoal(from int) (least, inReach int) {
	least = unreachable
	for v, distance := range g.distances(from) {
		if distance < unreachable {
			inReach++
		}
		if g.goals[v] {
			least = min(least, distance)
		}
	}
	return least, inReach
}

// encodings are ways to write a vertex as a board. Between them they reach every form in which the search stores one.
var encodings = []struct{ board, vertex string }{
	{`put(grid w 1 x 50, (0, v), "@")`, `find(b, "@")[0].col`},
	{`grid w from [[v * 1000, "é"]]`, `b[0, 0] // 1000`},
	{`with_state(grid w 1, ("at", v))`, `b.state[1]`},
	{`put(large, (v, v), "@")`, `find(b, "@")[0].col`},
	{`put(large, [(r, c) for r in range(v) for c in range(40)], "#")`, `len(find(b, "#")) // 40`},
	{`grid w 1 x (v + 1)`, `b.cols - 1`},
}

func listOf[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// ways counts the sequences of at most so many moves from a vertex that cost just so much, and end at their first goal.
func (g graph) ways(cost, moves int) (total int) {
	counts := map[edge]int{{0, 0}: 1} // by the vertex, and the cost so far
	for range moves + 1 {
		next := map[edge]int{}
		for at, count := range counts {
			if g.goals[at.to] {
				total += count
				continue
			}
			for _, e := range g.edges[at.to] {
				if e.to >= 0 && at.cost+e.cost <= cost {
					next[edge{e.to, at.cost + e.cost}] += count
				}
			}
		}
		counts = next
	}
	return total
}

func randomGraph(rt *rapid.T, hasCosts bool) graph {
	size, moves := rapid.IntRange(1, 24).Draw(rt, "vertices"), rapid.IntRange(1, 4).Draw(rt, "moves")
	g := graph{edges: make([][]edge, size), goals: make([]bool, size)}
	for v := range size {
		g.goals[v] = rapid.IntRange(0, 9).Draw(rt, "goal") == 7
		for range moves {
			e := edge{(v+rapid.IntRange(1, size+1).Draw(rt, "to"))%(size+1) - 1, 1}
			if hasCosts {
				e.cost = (rapid.IntRange(0, 9).Draw(rt, "cost") + 1) % 10
			}
			g.edges[v] = append(g.edges[v], e)
		}
	}
	return g
}

func costText(cost int) string {
	if cost == unreachable {
		return "none"
	}
	return fmt.Sprint(cost)
}

// graphWorld is a graph as a world. Where it has twins, each vertex is two boards that canonical takes as one.
const graphWorld = `let (edges, goals, guesses, costs, twins) = (%s, %s, %s, %s, %t)
fn board_of(v) { return %s }
fn vertex(b) { return (%s) %% len(edges) }
world w {
  %s
  fn move(b, m) {
    let to = edges[vertex(b)][m][0]
    return board_of(to + len(edges) * (m %% 2 if twins else 0)) if to >= 0 else none
  }
  fn solved(b) { return goals[vertex(b)] }
}
let (large, least) = (grid w 50, costs[0])
let start = board_of(0)
fn check(s, must_be_cheapest) {
  let (b, paid) = (start, 0)
  for m in s.moves { paid += edges[vertex(b)][m][1]; b = after(b, [m]) }
  expect s.solvable == (least != none)
  if s.solvable {
    expect b.solved and paid == s.cost and s.bound <= least
    expect s.optimal == (s.reason == none) and (s.optimal or not must_be_cheapest)
    expect not s.optimal or s.cost == least and s.bound == least
  }
}
`

var endlessWays = regexp.MustCompile(`case.grid:.* there is no end to the cheapest ways(?s:.*)`)

func TestTheSearchesAgreeWithPlainOnesOnRandomWorlds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		hasCosts, twins := rapid.Bool().Draw(rt, "has costs"), rapid.Bool().Draw(rt, "has twins")
		g := randomGraph(rt, hasCosts)
		size := len(g.edges)
		// The true cost to come, cut off at any height, is a sound estimate. A random one may be anything.
		estimate := rapid.SampledFrom([]string{"none", "sound", "vouched", "random"}).Draw(rt, "estimate")
		height, costs, guesses := rapid.IntRange(0, 40).Draw(rt, "height"), make([]int, size), make([]int, size)
		for v := range size {
			if costs[v], _ = g.costToGoal(v); estimate == "random" {
				guesses[v] = rapid.SampledFrom([]int{0, 0, 1, 2, 3, 5, 8, 20, unreachable}).Draw(rt, "guess")
			} else if guesses[v] = costs[v]; costs[v] != unreachable {
				guesses[v] = min(costs[v], height)
			}
		}
		rules := rapid.SampledFrom([]string{"let moves = range(%d)\n", "fn moves(b) { return reversed(range(%d)) }\n"}).Draw(rt, "list")
		rules = fmt.Sprintf(rules+"let admissible = %t\n", len(g.edges[0]), estimate == "vouched")
		if hasCosts {
			rules += "fn cost(b, m) { return edges[vertex(b)][m][1] }\n"
		}
		if estimate != "none" {
			rules += "fn estimate(b) { return guesses[vertex(b)] }\n"
		}
		if twins {
			rules += "fn canonical(b) { return vertex(b) }\n"
		}
		encoding := rapid.SampledFrom(encodings).Draw(rt, "encoding")
		edges := listOf(g.edges, func(edges []edge) string {
			return listOf(edges, func(e edge) string { return fmt.Sprintf("(%d, %d)", e.to, e.cost) })
		})
		least, inReach := g.costToGoal(0)
		got := run(t, fmt.Sprintf(graphWorld+`
check(solve on start, %t)
check(solve on start by dijkstra, true)
check(solve on start by bfs, %t)
check(solve on start by greedy, false)
check(solve on start by dfs, false)
expect (solve on start) == solve on start by astar or not %t
let all = explore(start)
expect keys(all)[0] == start and [costs[vertex(b)] for b in all] == values(all)
expect explore(start, len(all)) == all and explore(start, len(all) - 1) == none
print(len(all), twins or (solve on start to board_of(len(edges) - 1)).cost)
print(ways(start))`,
			edges, listOf(g.goals, strconv.FormatBool), listOf(guesses, costText), listOf(costs, costText), twins,
			encoding.board, encoding.vertex, rules, estimate != "random", !hasCosts, estimate != "none"))

		toLast := costText(g.distances(0)[size-1])
		if twins {
			toLast = "true"
		}
		want := fmt.Sprintf("%d %s\n0\n", inReach, toLast)
		if least != unreachable {
			// A cheapest way of more moves than there are vertices has gone round a circle that costs nothing.
			ways := g.ways(least, size)
			if want = fmt.Sprintf("%d %s\n%d\n", inReach, toLast, ways); g.ways(least, 3*size) != ways {
				want = fmt.Sprintf("%d %s\nendless", inReach, toLast)
				got = endlessWays.ReplaceAllString(got, "endless")
			}
		}
		if got != want {
			rt.Fatalf("got %swant %s", got, want)
		}
	})
}

func TestADeclaredPuzzleAgreesWithTheKernel(t *testing.T) {
	got := run(t, `world tiles {
  fn move(b, m) {
    let blank = find(b, 0)[0]
    let there = toward(blank, m)
    return put(b, {blank: b[there], there: 0}) if there in b else none
  }
  let admissible = true
  let goal = grid tiles from [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
  fn solved(b) { return b == goal }
  fn estimate(b) {
    return sum(abs(r - (b[r, c] - 1) // 3) + abs(c - (b[r, c] - 1) % 3) for r in range(3) for c in range(3) if b[r, c] != 0)
  }
}
fn declared(p) { return grid tiles from [p.tiles[0:3], p.tiles[3:6], p.tiles[6:9]] }
grid puzzle 3
for round in range(12) {
  shuffle
  let s = solve on declared(board)
  expect s.optimal and s.length == (solve).length and after(board, s).solved and declared(board).moves == board.moves
}
print((solve on declared(board) to declared(grid puzzle 3)).length == (solve).length)
let stuck = solve on declared(grid puzzle { 2 1 3 / 4 5 6 / 7 8 0 }) to declared(grid puzzle 3) within 1000
print(stuck.solvable, stuck.visited)`)
	if got != "true\nfalse 181440\n" {
		t.Error(got)
	}
}

func TestDeclaredNutsAgreeWithTheKernel(t *testing.T) {
	got := run(t, `world field {
  let moves = [U, D, L, R, UL, UR, DL, DR]
  fn move(b, m) {
    let here = find(b, "L")[0]
    let there = toward(here, m)
    return put(b, {here: ".", there: "L"}) if there in b and b[there] != "X" else none
  }
  fn solved(b) { return not find(b, "#") and b[b.state] == "L" }
}
let cut_off = 0
for round in range(40) {
  grid nuts 5 x 6
  place larry at (round % 5, round % 6)
  scatter round % 6 nuts
  scatter round // 2 walls
  let s = solve on with_state(grid field from str(board), board.larry)
  expect s.length == (solve).length
  if s.solvable { expect after(board, s).solved } else { cut_off += 1 }
  for nut in board.nuts {
    let way = path(board, board.larry, nut)
    if way == none { expect distance(board, board.larry, nut) == none } else {
      expect len(way) == distance(board, board.larry, nut) and after(board, way).larry == nut
    }
  }
}
print(0 < cut_off < 30)`)
	if got != "true\n" {
		t.Error(got)
	}
}

// endless is a world whose boards never run out, and none of which is solved.
const endless = `world endless {
  let moves = [1, 2]
  fn move(b, m) { return %s }
  fn solved(b) { return false }
  %s
}
`

func TestASearchGivesUpWithinItsLimits(t *testing.T) {
	for name, move := range map[string]string{
		"diffs":        "put(b, (0, 0), b[0, 0] * 2 + m)",
		"large states": `with_state(put(b, (0, 0), b[0, 0] * 2 + m), "x" * 5000 + str(m))`,
		"whole boards": "put(grid endless 40 x 40, (0, 0), b[0, 0] * 2 + m)",
	} {
		for _, cost := range []string{"", "fn cost(b, m) { return 1 }"} {
			s := newSession(t, interp.Config{MaxMemory: 1 << 20})
			script := fmt.Sprintf(endless, move, cost) + `repeat 2 {
  let s = solve on grid endless from [[0]] within 1000
  print(s.solvable, s.length, s.cost, s.optimal, s.bound > 3, s.reason[:14])
}`
			if got := s.run(script); got != strings.Repeat("none none none false true memory ran out\n", 2) {
				t.Errorf("with %s and %q: %s", name, cost, got)
			}
		}
	}
	script := fmt.Sprintf(endless, "put(b, (0, 0), b[0, 0] * 2 + m)", "") + "grid endless from [[0]]\n"
	counted := newSession(t, interp.Config{MaxSteps: 1_000_000})
	first := counted.run(script + "solve within 0.002")
	if !strings.HasPrefix(first, "no answer: the time of 0.002 s ran out after ") || counted.run("solve within 0.002") != first {
		t.Errorf("counted time gives %s", first)
	}
	if got := counted.run("apply moves solution"); !strings.Contains(got, "the search gave up") {
		t.Error(got)
	}
	if got := counted.run("solve"); !strings.Contains(got, "too much work") || strings.Contains(got, "on this board") {
		t.Error(got)
	}
}

func TestASearchShowsProgressAndStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last event.Progress
	s := interp.New(interp.Config{Events: func(e event.Event) error {
		if last = e.(event.Progress); strings.HasSuffix(last.Stage, "boards so far") && last.Bound > 0 {
			cancel()
		}
		return nil
	}})
	script := fmt.Sprintf(endless, "put(b, (0, 0), b[0, 0] * 2 + m)", "") + "solve on grid endless from [[0]] within 1000"
	if err := s.Run(ctx, diag.NewSource("case.grid", []byte(script))); !errors.Is(err, context.Canceled) || !last.Done {
		t.Errorf("it ended with %v after %+v", err, last)
	}
}
