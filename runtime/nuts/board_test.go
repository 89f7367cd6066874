package nuts_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

func cell(row, col int) world.Cell { return world.Cell{Row: row, Col: col} }

func drawCell(t *rapid.T, b nuts.Board) world.Cell {
	return cell(rapid.IntRange(0, b.Rows()-1).Draw(t, "row"), rapid.IntRange(0, b.Cols()-1).Draw(t, "col"))
}

// checkBoard holds everything that a board says of itself to its picture.
func checkBoard(t failer, b nuts.Board) {
	t.Helper()
	found := map[byte][]world.Cell{}
	for row, line := range strings.Split(b.String(), "\n") {
		for col, letter := range []byte(line) {
			if found[letter] = append(found[letter], cell(row, col)); b.At(cell(row, col)) != letter {
				t.Fatalf("At(%d, %d) disagrees with\n%v", row, col, b)
			}
		}
	}
	if !slices.Equal(b.Nuts(), found['#']) || !slices.Equal(b.Walls(), found['X']) || b.Count() != len(found['#']) {
		t.Fatalf("nuts %v, walls %v and count %d disagree with\n%v", b.Nuts(), b.Walls(), b.Count(), b)
	}
	if again := parse(t, b.String()); !again.Equal(b) || again.Hash() != b.Hash() {
		t.Fatalf("the picture reads back as another board:\n%v", b)
	}
}

func TestChanges(t *testing.T) {
	type change func(nuts.Board) (nuts.Board, error)
	place := func(letter byte, at ...world.Cell) change {
		return func(b nuts.Board) (nuts.Board, error) { return b.Place(letter, at...) }
	}
	remove := func(at ...world.Cell) change {
		return func(b nuts.Board) (nuts.Board, error) { return b.Remove(at...) }
	}
	apply := func(moves ...world.Dir) change {
		return func(b nuts.Board) (nuts.Board, error) { return b.Apply(moves) }
	}
	const start = "HL.\n#X."
	for _, c := range []struct {
		change change
		want   string
	}{
		{place('#', cell(0, 2), cell(1, 2)), "HL#\n#X#"},
		{place('X', cell(0, 2)), "HLX\n#X."},
		{place('L', cell(1, 2)), "...\n#XL"},
		{place('L', cell(0, 0)), "L..\n#X."},
		{place('L', cell(0, 1)), ".L.\n#X."},
		{place('L', cell(1, 0)), "the cell (1, 0) is already taken by a nut"},
		{place('L', cell(0, 2), cell(1, 2)), "there is one Larry, so he needs one cell, not 2"},
		{place('#', cell(0, 0)), "the cell (0, 0) is already taken by Larry's home"},
		{place('X', cell(0, 1)), "the cell (0, 1) is already taken by Larry"},
		{place('X', cell(0, 2), cell(0, 2)), "the cell (0, 2) is already taken by a wall"},
		{place('#', cell(-1, 0)), "the cell (-1, 0) is off the 2 x 3 board"},
		{place('H', cell(0, 2)), "only a nut, a wall or Larry can be placed on a nuts board, not 'H'"},
		{remove(cell(1, 0), cell(1, 1), cell(1, 2)), "HL.\n..."},
		{remove(cell(0, 0)), "...\n#X."},
		{remove(cell(0, 1)), "...\n#X."},
		{remove(cell(0, 3)), "the cell (0, 3) is off the 2 x 3 board"},
		{apply(world.DownLeft), "H..\nLX."},
		{apply(world.DownLeft, world.Up), "L..\n.X."},
		{apply(world.Down), "move 1 (D) is not possible: Larry is at (0, 1) and there is a wall at (1, 1)"},
		{apply(world.Right, world.Right), "move 2 (R) is not possible: Larry is at (0, 2) and would leave the board"},
		{apply(8), "move 1 (Dir(8)) is not possible: it is none of Larry's eight directions"},
	} {
		before := parse(t, start)
		after, err := c.change(before)
		got := after.String()
		if err != nil {
			got = err.Error()
		} else {
			checkBoard(t, after)
		}
		if got != c.want || before.String() != start || after.Equal(before) {
			t.Errorf("got\n%s\nwant\n%s\nand the old board is\n%v", got, c.want, before)
		}
	}
}

func TestBoardWithoutLarry(t *testing.T) {
	b := parse(t, ".X/..")
	if _, err := b.Apply(nil); !errors.Is(err, nuts.ErrNoLarry) {
		t.Errorf("got the error %v", err)
	}
	if _, placed := b.Larry(); placed || b.Solved() || b.CanMove(world.Down) {
		t.Errorf("the board acts as if it had a Larry")
	}
	if b.Hash() != cells.From([]byte{0, cells.Wall, 0, 0}).Hash() {
		t.Errorf("a board of only walls must hash as in the other worlds")
	}
}

func TestZeroBoardHasNoCells(t *testing.T) {
	var b nuts.Board
	if b.Solved() || b.CanMove(world.Down) || b.At(cell(0, 0)) != 0 || b.String() != "" || len(b.Nuts())+len(b.Walls()) > 0 {
		t.Errorf("the zero board holds something")
	}
	if same, err := b.Remove(); err != nil || !same.Equal(b) || same.Hash() != b.Hash() {
		t.Errorf("removing nothing gave %q, %v", same, err)
	}
	if _, err := b.Place('L', cell(0, 0)); err == nil {
		t.Errorf("Larry found a cell")
	}
	if _, _, err := b.Distance(t.Context(), cell(0, 0), cell(0, 0), nil); err == nil {
		t.Errorf("a distance was measured")
	}
}

func TestNewChecksTheSize(t *testing.T) {
	for _, size := range [][2]int{{0, 1}, {1, -1}, {world.MaxSide + 1, 1}} {
		if _, err := nuts.New(size[0], size[1]); err == nil {
			t.Errorf("%v is accepted", size)
		}
	}
	if b, err := nuts.New(2, 3); err != nil || !b.Equal(parse(t, ".../...")) {
		t.Errorf("got %v, %v", b, err)
	}
}

func TestManyMovesAtOnceAreTheSameAsOneByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawBoard(t, 70, 2000)
		b := start
		var moves []world.Dir
		for _, number := range rapid.SliceOfN(rapid.IntRange(0, 7), 40, 80).Draw(t, "moves") {
			dir := world.Dir(number)
			next, err := b.Apply([]world.Dir{dir})
			if b.CanMove(dir) != (err == nil) {
				t.Fatalf("CanMove(%v) disagrees with the error %v", dir, err)
			}
			if err == nil {
				b, moves = next, append(moves, dir)
			}
		}
		checkBoard(t, b)
		if atOnce, err := start.Apply(moves); err != nil || !atOnce.Equal(b) || atOnce.Count() != b.Count() {
			t.Fatalf("got\n%v\nand %v, want\n%v", atOnce, err, b)
		}
	})
}

func TestDistanceAgreesWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 60, 3)
		from := drawCell(t, b)
		distances := plainDistances(b, from)
		for range 10 {
			to := drawCell(t, b)
			want, wantReachable := distances[to]
			if b.At(from) == 'X' {
				want, wantReachable = 0, false
			}
			if got, reachable, err := b.Distance(context.Background(), from, to, nil); got != want || reachable != wantReachable || err != nil {
				t.Fatalf("%v to %v: got %d, %v, %v; want %d, %v", from, to, got, reachable, err, want, wantReachable)
			}
		}
	})
}

func TestDistanceDoesLittleWorkOnAHugeBoard(t *testing.T) {
	b, err := nuts.New(world.MaxSide, world.MaxSide)
	if err == nil {
		b, err = b.Place('X', cell(0, 1), cell(1, 0), cell(1, 1), cell(2000, 2000))
	}
	if err != nil {
		t.Fatal(err)
	}
	if moves, _, err := b.Distance(t.Context(), cell(1999, 1999), cell(2001, 2001), world.NewBudget(100)); moves != 3 || err != nil {
		t.Errorf("round a wall: got %d, %v", moves, err)
	}
	if _, reachable, err := b.Distance(t.Context(), cell(4000, 4000), cell(0, 0), world.NewBudget(5000)); reachable || err != nil {
		t.Errorf("to a cell shut in: got %v, %v", reachable, err)
	}
	if _, _, err := b.Distance(t.Context(), cell(4000, 4000), cell(2, 2), world.NewBudget(100)); !errors.Is(err, world.ErrBudget) {
		t.Errorf("past the budget: got the error %v", err)
	}
}
