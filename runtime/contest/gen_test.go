package contest

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/robots"
)

var anyShape = Shape{Free, Free, Free, Free, 0}

func generate(t testing.TB, c Contest, shape Shape, cases int) *diag.Source {
	g, err := c.Generator(1, shape)
	if err != nil {
		t.Fatal(err)
	}
	var file []byte
	for range cases {
		file = append(file, g.Case()...)
	}
	return diag.NewSource("random", file)
}

// checkMix fails unless every case is within the limits and each edge case comes up.
func checkMix[B any](t *testing.T, c Contest, read func(*diag.Source) ([]Case[B], error), within func(Case[B]) bool, edges map[string]func(Case[B]) bool) {
	const count = 200
	cases, err := read(generate(t, c, anyShape, count))
	if err != nil || len(cases) != count {
		t.Fatalf("%s: read %d cases: %v", c.Name, len(cases), err)
	}
	for _, one := range cases {
		if !within(one) {
			t.Errorf("%s: past the contest's limits: %v", c.Name, one)
		}
		maps.DeleteFunc(edges, func(_ string, is func(Case[B]) bool) bool { return is(one) })
	}
	for name := range edges {
		t.Errorf("%s: no case has %s", c.Name, name)
	}
}

func TestRandomRobots(t *testing.T) {
	type c = Case[robots.Board]
	checkMix(t, All()[0], Robots.Cases, func(c c) bool {
		return 2 <= c.Board.Rows() && c.Board.Rows() <= 20 && 1 <= c.Steps && c.Steps <= 100
	}, map[string]func(c) bool{
		"no robots":    func(c c) bool { return c.Board.Count() == 0 },
		"one step":     func(c c) bool { return c.Steps == 1 },
		"a full board": func(c c) bool { return c.Board.Count() == c.Board.Rows()*c.Board.Cols() },
		"three robots meeting": func(c c) bool {
			after, err := c.Board.After(t.Context(), c.Steps, nil)
			return err == nil && c.Board.Count() < 8 && (c.Board.Count()-after.Count())%2 == 1
		},
	})
}

func TestRandomNuts(t *testing.T) {
	type c = Case[nuts.Board]
	within := func(c c) bool { return c.Board.Rows() < 20 && c.Board.Cols() < 20 && c.Board.Count() <= 15 }
	checkMix(t, All()[1], Nuts.Cases, within, map[string]func(c) bool{
		"no nuts":      func(c c) bool { return c.Board.Count() == 0 },
		"15 nuts":      func(c c) bool { return c.Board.Count() == 15 },
		"one row":      func(c c) bool { return c.Board.Rows() == 1 },
		"a full field": func(c c) bool { return c.Board.Count() > 3 && c.Board.Count() == c.Board.Rows()*c.Board.Cols()-1 },
	})
}

func TestRandomPuzzles(t *testing.T) {
	type c = Case[puzzle.Board]
	within := func(c c) bool {
		_, err := c.Board.Apply(c.Moves)
		return err == nil && c.Board.Rows() == 3
	}
	checkMix(t, All()[2], Puzzle.Cases, within, map[string]func(c) bool{"no moves": func(c c) bool { return len(c.Moves) == 0 }})
}

func TestShapeIsKept(t *testing.T) {
	robotCases, err := Robots.Cases(generate(t, All()[0], Shape{Free, Free, 900, 1e18, 0}, 20))
	for _, c := range robotCases {
		if c.Board.Count() != 900 || c.Steps != 1e18 {
			t.Errorf("%d robots take %d steps", c.Board.Count(), c.Steps)
		}
	}
	nutCases, nutErr := Nuts.Cases(generate(t, All()[1], Shape{2, 30, 59, Free, 0}, 20))
	for _, c := range nutCases {
		if c.Board.Count() != 59 || c.Board.Rows() != 2 {
			t.Errorf("not a full field of 2 x 30:\n%v", c.Board)
		}
	}
	if err != nil || nutErr != nil {
		t.Error(err, nutErr)
	}
}

func TestShorterInputs(t *testing.T) {
	g, _ := All()[1].Generator(1, anyShape)
	inputs := slices.Collect(g.Shorter(12))
	if len(inputs) < 100 || slices.ContainsFunc(inputs, func(in Input) bool { return len(in.Text()) >= 12 }) {
		t.Errorf("got %d inputs, or one that is too long", len(inputs))
	}
}

// describe returns the shape of a case as the readers see it.
func describe(t *testing.T, c Contest, file []byte) (shapes []Shape) {
	source := diag.NewSource("in", file)
	if err := c.Judge(t.Context(), source, io.Discard, func(err error) { t.Error(err) }); err != nil {
		t.Fatalf("%s: %v in\n%s", c.Name, err, file)
	}
	switch c.Name {
	case "robots":
		cases, _ := Robots.Cases(source)
		for _, c := range cases {
			shapes = append(shapes, Shape{c.Board.Rows(), c.Board.Cols(), c.Board.Count(), c.Steps, len(c.Board.Walls())})
		}
	case "nuts":
		cases, _ := Nuts.Cases(source)
		for _, c := range cases {
			shapes = append(shapes, Shape{c.Board.Rows(), c.Board.Cols(), c.Board.Count(), Free, len(c.Board.Walls())})
		}
	default:
		cases, _ := Puzzle.Cases(source)
		for _, c := range cases {
			shapes = append(shapes, Shape{c.Board.Rows(), c.Board.Cols(), len(c.Moves), Free, 0})
		}
	}
	return shapes
}

// Whichever simpler input is taken each time, it has an answer and the generator's shape, and the chain ends.
func TestShrunkInputsKeepTheirShapeAndEnd(t *testing.T) {
	for _, c := range All() {
		for _, shape := range []Shape{
			anyShape, {5, 5, 7, Free, 0}, {Free, Free, 3, Free, Free}, {4, 4, Free, Free, 9}, {Free, Free, Free, 5, 0}, {Free, Free, 4, Free, 6},
		} {
			g, err := c.Generator(1, shape)
			for run := 0; run < 4 && err == nil; run++ { // some shapes are for one contest only
				seen := map[string]bool{}
				for in := g.Input(); ; {
					if seen[string(in.Text())] {
						t.Fatalf("%s: met before:\n%s", c.Name, in.Text())
					}
					seen[string(in.Text())] = true
					for _, got := range describe(t, c, in.Text()) {
						if !allows(shape.Rows, got.Rows) || !allows(shape.Cols, got.Cols) || !allows(shape.Count, got.Count) ||
							!allows(shape.Steps, got.Steps) || !allows(shape.Walls, got.Walls) || c.Name == "robots" && (got.Rows < 2 || got.Steps < 1) {
							t.Fatalf("%s: the shape %v gave\n%s", c.Name, shape, in.Text())
						}
					}
					var simpler []Input
					for candidate := range in.Shrinks() {
						if simpler = append(simpler, candidate); len(simpler) == 20 {
							break
						}
					}
					if len(simpler) == 0 {
						break
					}
					in = simpler[g.rng.IntN(len(simpler))]
				}
			}
		}
	}
}

func TestASetOfTestsGrowsToTheLargestAllowed(t *testing.T) {
	for _, test := range []struct {
		contest        int
		flags, largest Shape
	}{
		{0, anyShape, Shape{20, 20, Free, 100, 0}},
		{0, Shape{60, 60, 3000, 1e18, 600}, Shape{60, 60, 3000, 1e18, 600}},
		{0, Shape{1, 1, Free, 0, Free}, Shape{1, 1, Free, 0, Free}},
		{1, anyShape, Shape{19, 19, 15, Free, 0}},
		{1, Shape{2, 30, Free, Free, 50}, Shape{2, 30, 9, Free, 50}},
		{1, Shape{Free, Free, 5, Free, Free}, Shape{19, 19, 5, Free, Free}},
		{1, Shape{1, 1, Free, Free, Free}, Shape{1, 1, 0, Free, 0}},
		{2, anyShape, Shape{3, 3, 100, Free, 0}},
		{2, Shape{4, 4, 0, Free, 0}, Shape{4, 4, 0, Free, 0}},
	} {
		for _, count := range []int{1, 4} {
			c, want := All()[test.contest], test.largest
			g, err := c.Generator(1, test.flags)
			if err != nil {
				t.Fatal(err)
			}
			var last Shape
			tests := slices.Collect(g.Tests(count, Free))
			for _, file := range tests {
				shapes := describe(t, c, file)
				for _, got := range shapes {
					if got.Rows > want.Rows || got.Cols > want.Cols || want.Count != Free && got.Count > want.Count || got.Steps > want.Steps {
						t.Errorf("%s: %v is past %v", c.Name, got, want)
					}
				}
				if shapes[0].Rows < last.Rows || shapes[0].Steps < last.Steps && last.Rows > 0 {
					t.Errorf("%s: %v follows %v", c.Name, shapes[0], last)
				}
				last = shapes[0]
			}
			if len(tests) != count || last.Rows != want.Rows || last.Cols != want.Cols || !allows(want.Count, last.Count) || last.Steps != want.Steps || !allows(want.Walls, last.Walls) {
				t.Errorf("%s: the last of %d tests is %v, want %v", c.Name, len(tests), last, want)
			}
		}
	}
}

func TestTheModelWithoutAMistakeAgreesWithTheKernel(t *testing.T) {
	g, _ := All()[0].Generator(1, Shape{Free, Free, Free, Free, Free})
	for range 100 {
		c := randomRobots(g.rng, g.shape).(robotsCase)
		want, err := c.finalBoard(c.steps)
		if got := string(c.simulate(noMistake)); err != nil || got != strings.ReplaceAll(want.String(), "\n", "") {
			t.Fatalf("the model gives %s for\n%s", got, c.appendTo(nil))
		}
	}
}

func TestMovesAreChecked(t *testing.T) {
	field := nutsCase{layout{2, 3, []piece{{0, 0, 'L'}, {1, 1, '#'}, {0, 2, 'X'}}}}
	empty := nutsCase{layout{1, 1, []piece{{0, 0, 'L'}}}}
	solutions, err := Input{cases: []randomCase{field, empty}}.Solve(t.Context())
	if err != nil || solutions.String() != "DR UL\n\n" {
		t.Fatalf("got %v and %q", err, solutions)
	}
	for output, want := range map[string]string{
		"DR UL":       "<nil>: ",
		"dr,ul\n\n":   "<nil>: ",
		"DR1 UL1":     "<nil>: ",
		"DR UL2":      "made an impossible move: line 1: move 3 (UL)",
		"D R2 L2 U":   "took more moves than needed: line 1: it has 6 moves",
		"DR left up":  "took more moves than needed: line 1: it has 3 moves, but the fewest is 2",
		"DRUL":        "took more moves than needed: line 1: it has 4 moves, but the fewest is 2\nhint: in any word",
		"DR":          "did not solve the board: line 1: after 1 move, Larry is at (1, 1), not at home at (0, 0)",
		"":            "did not solve the board: line 1: after 0 moves, the nut at (1, 1) is still there",
		"DR UR":       "made an impossible move: line 1: move 2 (UR) is not possible",
		"DR UL\nU":    "made an impossible move: line 2: move 1 (U)",
		"2 DR UL":     "printed something other than moves: line 1: the character '2' is not a move",
		"DR UL\n\nDR": "printed something other than moves: there are 2 cases, so the output should end after line 2",
	} {
		if detail, sort := solutions.Check(output); !strings.HasPrefix(fmt.Sprintf("%v: %s", sort, detail), want) {
			t.Errorf("%q gave %v: %s", output, sort, detail)
		}
	}
}
