package contest

import (
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/robots"
)

var anyShape = Shape{Free, Free, Free, Free}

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
func checkMix[B any](t *testing.T, c Contest, read func(*diag.Source, func(*diag.Diagnostic)) ([]Case[B], error), within func(Case[B]) bool, edges map[string]func(Case[B]) bool) {
	const count = 200
	cases, err := read(generate(t, c, anyShape, count), func(d *diag.Diagnostic) { t.Error(d) })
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
	checkMix(t, All()[0], Robots.Cases, func(c c) bool { return c.Board.Rows() <= 20 && c.Steps <= 100 }, map[string]func(c) bool{
		"no robots":    func(c c) bool { return c.Board.Count() == 0 },
		"no steps":     func(c c) bool { return c.Steps == 0 },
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
	robotCases, err := Robots.Cases(generate(t, All()[0], Shape{Free, Free, 900, 1e18}, 20), noWarning)
	for _, c := range robotCases {
		if c.Board.Count() != 900 || c.Steps != 1e18 {
			t.Errorf("%d robots take %d steps", c.Board.Count(), c.Steps)
		}
	}
	nutCases, nutErr := Nuts.Cases(generate(t, All()[1], Shape{2, 30, 59, Free}, 20), noWarning)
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

// Whichever simpler input is taken each time, it is valid and the chain ends.
func TestShrunkInputsAreValidAndEnd(t *testing.T) {
	for _, c := range All() {
		g, _ := c.Generator(1, Shape{5, 5, 7, Free})
		for range 10 {
			seen := map[string]bool{}
			for in := g.Input(); ; {
				text := string(in.Text())
				err := c.Judge(t.Context(), diag.NewSource("in", []byte(text)), io.Discard, func(err error) { t.Error(err) })
				if err != nil || seen[text] {
					t.Fatalf("%s: invalid (%v) or met before:\n%s", c.Name, err, text)
				}
				seen[text] = true
				simpler := slices.Collect(in.Shrinks())
				if len(simpler) == 0 {
					break
				}
				in = simpler[g.rng.IntN(len(simpler))]
			}
		}
	}
}
