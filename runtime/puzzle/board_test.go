package puzzle

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/world"
)

func must(t testing.TB) func(Board, error) Board {
	return func(b Board, err error) Board {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
}

func solved(t testing.TB, rows, cols int) Board { return must(t)(New(rows, cols)) }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// distancesTo finds every board that reaches a small goal, breadth first.
func distancesTo(goal Board) (boards []Board, distance map[uint64]int) {
	boards, distance = []Board{goal}, map[uint64]int{goal.word: 0}
	for head := 0; head < len(boards); head++ {
		for d := world.Up; d <= world.Right; d++ {
			next, _ := boards[head].Move(d)
			if _, met := distance[next.word]; !met {
				boards, distance[next.word] = append(boards, next), distance[boards[head].word]+1
			}
		}
	}
	return boards, distance
}

func TestMovesAgreeWithASlice(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(2, 5), rapid.IntRange(2, MaxSide))
		rows, cols := side.Draw(rt, "rows"), side.Draw(rt, "cols")
		tiles := solvedTiles(rows * cols)
		if rapid.Bool().Draw(rt, "shuffled") {
			tiles = seeded(rapid.Uint64().Draw(rt, "seed")).Perm(rows * cols)
		}
		start := must(t)(FromTiles(rows, cols, tiles))
		startTiles, blank := slices.Clone(tiles), slices.Index(tiles, 0)

		b, at := start, world.Cell{Row: blank / cols, Col: blank % cols}
		var made []world.Dir
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 4), 0, 80).Draw(rt, "moves") {
			d := world.Dir(n)
			to := at.Next(d)
			want := d <= world.Right && to.In(rows, cols)
			can, legal := b.CanMove(d), false
			if b, legal = b.Move(d); legal != want || can != want {
				rt.Fatalf("%v from %v: legal %v, can %v", d, at, legal, can)
			}
			if legal {
				tiles[at.Row*cols+at.Col], tiles[to.Row*cols+to.Col] = tiles[to.Row*cols+to.Col], 0
				at, made = to, append(made, d)
			}
		}

		fresh, applied := must(t)(FromTiles(rows, cols, tiles)), must(t)(start.Apply(made))
		switch {
		case !slices.Equal(b.Tiles(), tiles) || b.Blank() != at || b.At(world.Cell{Row: 1}) != tiles[cols]:
			rt.Fatalf("got\n%v\nwant %v", b, tiles)
		case !b.Equal(fresh) || !b.Equal(applied) || b.Hash() != fresh.Hash() || b.Hash() != applied.Hash():
			rt.Fatal("the same board, reached in another way, differs")
		case !slices.Equal(start.Tiles(), startTiles):
			rt.Fatal("the first board has changed")
		case b.Equal(start) != slices.Equal(tiles, startTiles) || b.Solved() != slices.Equal(tiles, solvedTiles(len(tiles))):
			rt.Fatal("Equal or Solved is wrong")
		case !b.reaches(start) || b.Solvable() != start.Solvable():
			rt.Fatal("a move has changed the parity")
		}
	})
}

func TestBoardsOfOtherSizesDiffer(t *testing.T) {
	boards := []Board{{}, solved(t, 2, 3), solved(t, 3, 2), solved(t, 4, 5), solved(t, 5, 4)}
	for i, a := range boards {
		for _, b := range boards[:i] {
			if a.Equal(b) || b.Equal(a) || a.reaches(b) {
				t.Errorf("%q is taken for %q", a, b)
			}
		}
	}
}

func TestCellOffTheBoardHasNoTile(t *testing.T) {
	for _, b := range []Board{{}, solved(t, 3, 3), solved(t, 5, 5)} {
		for _, cell := range []world.Cell{{Row: -1}, {Col: -1}, {Row: b.Rows()}, {Col: b.Cols()}} {
			if tile := b.At(cell); tile != -1 {
				t.Errorf("%q has %d at %v", b, tile, cell)
			}
		}
	}
}

func TestZeroBoardIsNoPuzzle(t *testing.T) {
	var b Board
	if b.Solved() || b.Solvable() || b.reaches(b) || b.String() != "" || !b.Equal(Board{}) || b.Blank() != (world.Cell{}) {
		t.Errorf("the zero board passes for a puzzle")
	}
	for d := range world.DownRight + 2 {
		if _, err := b.Apply([]world.Dir{d}); err == nil {
			t.Errorf("the zero board can move %v", d)
		}
	}
}

func TestApplyNamesTheIllegalMove(t *testing.T) {
	for _, side := range []int{3, 5, MaxSide} {
		b := solved(t, side, side)
		for d, reason := range map[world.Dir]string{world.Down: "bottom", world.Right: "right", world.UpLeft: "only up"} {
			after, err := b.Apply([]world.Dir{world.Up, world.Down, d, world.Up})
			illegal, ok := errors.AsType[*world.MoveError](err)
			if !ok || illegal.Index != 2 || illegal.Move != d || !strings.Contains(illegal.Reason, reason) || !after.Equal(b) {
				t.Errorf("side %d, %v: %v", side, d, err)
			}
		}
	}
}

func TestBadSizesAndTilesAreRefused(t *testing.T) {
	for _, size := range [][2]int{{1, 5}, {5, 1}, {-2, -2}, {MaxSide + 1, 2}, {2, 258}} {
		_, newErr := New(size[0], size[1])
		_, randomErr := Random(size[0], size[1], seeded(1).IntN)
		if newErr == nil || randomErr == nil {
			t.Errorf("a puzzle of %v was made", size)
		}
	}
	for message, tiles := range map[string][]int{
		"has 4 cells, but here it has 3 numbers":       {1, 2, 0},
		"tile 1 is there twice, and tile 2 is missing": {1, 1, 3, 0},
		"no tile -3": {1, 2, -3, 0},
	} {
		if _, err := FromTiles(2, 2, tiles); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%v: got %v, want %q", tiles, err, message)
		}
	}
}

func TestParityAgreesWithSearch(t *testing.T) {
	random := seeded(1)
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}} {
		anyBoard := func() Board { return must(t)(FromTiles(size[0], size[1], random.Perm(size[0]*size[1]))) }
		goal := anyBoard()
		_, toGoal := distancesTo(goal)
		_, toSolved := distancesTo(solved(t, size[0], size[1]))
		for range 500 {
			b := anyBoard()
			_, reaches := toGoal[b.word]
			_, solvable := toSolved[b.word]
			if b.reaches(goal) != reaches || b.Solvable() != solvable {
				t.Fatalf("%q, with the goal %q: want %v and %v", b, goal, reaches, solvable)
			}
		}
	}
}

// Seeded scripts rely on these boards in every release.
func TestRandomDrawsAreFrozen(t *testing.T) {
	for first, want := range map[int][]int{1: {1, 5, 3, 4, 7, 6, 2, 8, 0}, 2: {2, 5, 4, 6, 7, 8, 1, 0, 3}} {
		var asked []int
		b := must(t)(Random(3, 3, func(n int) int {
			asked = append(asked, n)
			return (first + 7*len(asked)) % n
		}))
		if !slices.Equal(asked, []int{9, 8, 7, 6, 5, 4, 3, 2}) || !slices.Equal(b.Tiles(), want) {
			t.Errorf("asked for %v and got %v, want %v", asked, b.Tiles(), want)
		}
	}
}

func TestRandomIsUniform(t *testing.T) {
	const draws = 6 * 5 * 4 * 3 * 2
	counts := map[uint64]int{}
	for digits := range draws {
		counts[must(t)(Random(2, 3, func(n int) (digit int) {
			digit, digits = digits%n, digits/n
			return digit
		})).word]++
	}
	boards, _ := distancesTo(solved(t, 2, 3))
	for _, b := range boards {
		if counts[b.word] != draws/len(boards) {
			t.Fatalf("%q comes of %d draws", b, counts[b.word])
		}
	}
}

func TestSmallBoardsTakeNoMemory(t *testing.T) {
	b := solved(t, 4, 4)
	allocations := testing.AllocsPerRun(10, func() {
		if next, _ := b.Move(world.Up); next.Equal(b) || next.Hash() == b.Hash() || next.Solved() {
			t.Error("a move changed nothing")
		}
	})
	if size := unsafe.Sizeof(b); allocations > 0 || size > 24 {
		t.Errorf("a board has %d bytes, and a move makes %v allocations", size, allocations)
	}
}

func TestBoardsOfUpToTenCellsShareNoHash(t *testing.T) {
	owners := map[uint64]Board{}
	check := func(b Board) {
		hash := b.Hash()
		if owner, taken := owners[hash]; hash == 0 || hash >= 1<<46 || taken && !owner.Equal(b) {
			t.Fatalf("%q has the hash %d, as has %q", b, hash, owner)
		}
		owners[hash] = b
	}
	for _, sides := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}} {
		boards, _ := distancesTo(solved(t, sides[0], sides[1]))
		for _, b := range boards {
			check(b)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		wide := must(t)(Random(2, 5, random.IntN))
		check(wide)
		check(must(t)(FromTiles(5, 2, wide.Tiles())))
	}
}
