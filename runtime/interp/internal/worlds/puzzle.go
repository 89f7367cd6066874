package worlds

import (
	"strconv"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

var puzzleKind = Kind{
	Name: "puzzle",
	Topic: manual.Entry{
		Summary: "The sliding tiles.",
		Details: "Numbered tiles and one blank fill a board of at least 2 x 2. A move names where the blank goes. The " +
			"solved board reads 1, 2, 3 and so on, with the blank last; half of all boards can never reach it.\n" +
			"In a picture the numbers have spaces or commas between them, and the blank is `0`, `_`, `.` or `x`. " +
			"See `shuffle`, `apply` and `solve`.",
		Example: `grid puzzle { 1 2 3 / 4 5 _ }
apply moves U L
show`,
		Output: `1 0 2
4 5 3`,
	},
	Example:   "grid puzzle 3; shuffle 20",
	Controls:  Controls{Keys: arrowKeys, Help: msg.New("arrows: move the blank"), Unsolve: msg.New("mix it up first, as with: shuffle 20")},
	TakesGoal: true,
	New: func(a *value.Account, rows, cols int) (Board, error) {
		return adopt(a, readPuzzle)(puzzle.New(rows, cols))
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readPuzzle)(puzzle.Parse(picture))
	},
	Files:     contestFiles(contest.Puzzle, readPuzzle, caseMoves),
	sample:    (*puzzleBoard)(nil),
	fieldHelp: puzzleFields.entries(),
}

type puzzleBoard struct {
	base
	puzzle.Board
}

func readPuzzle(a *value.Account, read puzzle.Board) (Board, error) {
	b := &puzzleBoard{Board: read}
	if err := a.Work(int64(b.cells()) / 2); err != nil {
		return nil, err
	}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

func (*puzzleBoard) World() *Kind                              { return &puzzleKind }
func (*puzzleBoard) Kind() string                              { return puzzleKind.Name }
func (b *puzzleBoard) Contains(item value.Value) (bool, error) { return contains(b, item) }
func (*puzzleBoard) Fields() []string                          { return puzzleFields.names() }
func (*puzzleBoard) walls() ([]world.Cell, bool)               { return nil, false }
func (b *puzzleBoard) cells() int                              { return b.Rows() * b.Cols() }
func (b *puzzleBoard) Inline(room int) string                  { return inline(b, b.Kind(), room) }
func (b *puzzleBoard) Extent() int64                           { return 4 * int64(b.cells()) }
func (b *puzzleBoard) Footprint() int64                        { return 2 * int64(b.cells()) }
func (b *puzzleBoard) Memory(sizer *value.Sizer) int64         { return b.memory(sizer, b.Footprint()) }

func (b *puzzleBoard) Layout() scene.Layout {
	return scene.Layout{Tiled: true, GlyphWidth: len(strconv.Itoa(b.cells() - 1))}
}

// Fingerprint is the hash of a board so small that no other shares it.
func (b *puzzleBoard) Fingerprint() int64 {
	if b.cells() > 10 {
		return 0
	}
	return int64(b.Hash())
}

func (b *puzzleBoard) Equal(other value.Object) bool {
	o, ok := other.(*puzzleBoard)
	return ok && b.Board.Equal(o.Board)
}

func (b *puzzleBoard) At(c world.Cell) scene.Piece {
	tile := b.Board.At(c)
	if tile == 0 {
		return scene.Piece{Glyph: "0", Figure: scene.Blank}
	}
	return scene.Piece{Glyph: strconv.Itoa(tile), Figure: scene.Tile, Number: tile, Settled: tile == c.Row*b.Cols()+c.Col+1}
}

func (b *puzzleBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Int(b.Board.At(c)), err
}

func (b *puzzleBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return puzzleFields.get(a, b, name)
}

var puzzleFields = fieldTable[*puzzleBoard]{
	{name: "moves", get: func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return legalAmong(directions[:straightMoves], b.CanMove).List(a)
	}},
	{name: "solved", get: func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return value.Bool(b.Solved()), a.Scan(b.cells())
	}},
	{name: "tiles", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "A puzzle's numbers, row by row, as a tuple.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.tiles)`,
		Output: "(1, 2, 3, 4, 0, 5)",
	}, get: func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		items, err := value.MakeItems(a, b.cells())
		if err != nil {
			return value.None(), err
		}
		for i, tile := range b.Tiles() {
			items[i] = value.Int(tile)
		}
		return value.Tuple(items...), nil
	}},
	{name: "blank", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "The cell of a puzzle's blank.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.blank)`,
		Output: "(1, 1)",
	}, get: func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return CellValue(b.Blank()), a.Alloc(2 * value.Size)
	}},
	{name: "solvable", get: func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return value.Bool(b.Solvable()), a.Work(int64(b.cells()))
	}},
}

func (*puzzleBoard) readMoves(r *run.Run, v value.Value) (Moves, error) {
	return readDirections(&r.Account, v, directions[:straightMoves])
}

func (b *puzzleBoard) Legal(*run.Run) (Moves, error) {
	return legalAmong(directions[:straightMoves], b.CanMove), nil
}

func (b *puzzleBoard) Apply(r *run.Run, moves Moves) (Board, error) {
	return b.apply(&r.Account, moves.dirs)
}

func (b *puzzleBoard) apply(a *value.Account, moves []world.Dir) (*puzzleBoard, error) {
	moved, err := b.Board.Apply(moves)
	if err != nil {
		return nil, diag.From(err).WithHint("a move names where the blank goes")
	}
	next := &puzzleBoard{Board: moved}
	return next, next.pay(a, next.Footprint(), b.share, len(moves))
}

// slideCaptions has a caption for each direction in which a tile can go.
var slideCaptions = [...]msg.Text{"tile %d slides up", "tile %d slides down", "tile %d slides left", "tile %d slides right"}

func (b *puzzleBoard) Move(r *run.Run, move Moves) (Mover, scene.Frame, error) {
	next, err := b.apply(&r.Account, move.dirs)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	caption := msg.New(slideCaptions[move.dirs[0].Opposite()], next.Board.At(b.Blank()))
	if next.Solved() {
		caption = solvedCaption(caption)
	}
	return next, scene.Frame{Board: next, Caption: caption, Marked: []world.Cell{b.Blank()}}, nil
}

func (b *puzzleBoard) swap(a *value.Account, first, second world.Cell) (Board, error) {
	tiles := b.Tiles()
	i, j := first.Row*b.Cols()+first.Col, second.Row*b.Cols()+second.Col
	tiles[i], tiles[j] = tiles[j], tiles[i]
	return adopt(a, readPuzzle)(puzzle.FromTiles(b.Rows(), b.Cols(), tiles))
}

func (b *puzzleBoard) Shuffle(a *value.Account, random *value.Random) (Board, error) {
	return adopt(a, readPuzzle)(puzzle.Random(b.Rows(), b.Cols(), random.IntN))
}

func (b *puzzleBoard) Scramble(a *value.Account, random *value.Random, count int64) (Board, error) {
	const batch = 4096 // moves are drawn on the blank alone, and applied many at a time
	board, blank := b.Board, b.Blank()
	moves, back := make([]world.Dir, 0, min(count, batch)), world.DownRight
	for ; count > 0; count -= int64(len(moves)) {
		for moves = moves[:0]; int64(len(moves)) < min(count, batch); {
			choices := make([]world.Dir, 0, straightMoves)
			for _, d := range directions[:straightMoves] {
				if d != back && blank.Next(d).In(b.Rows(), b.Cols()) {
					choices = append(choices, d)
				}
			}
			move := choices[random.IntN(len(choices))]
			moves, blank, back = append(moves, move), blank.Next(move), move.Opposite()
		}
		var err error
		if board, err = board.Apply(moves); err == nil {
			err = a.Work(int64(len(moves)))
		}
		if err != nil {
			return nil, err
		}
	}
	return readPuzzle(a, board)
}

func (b *puzzleBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	target, err := puzzle.New(b.Rows(), b.Cols())
	if err != nil {
		return nil, err
	}
	if given, ok := goal.(*puzzleBoard); ok {
		target = given.Board
	} else if goal != nil {
		return nil, fault.New("the goal must be a puzzle too, but it is %s", describe(goal))
	}
	found, err := puzzle.Solve(r.Context(), b.Board, target, effort)
	return &Solution{moves: Moves{dirs: found.Moves}, optimal: found.Optimal, bound: int64(found.Bound)}, err
}

// otherGoal returns a goal that books and contests use, and that the board can
// reach though it cannot reach the usual one. It is nil if there is none.
func (b *puzzleBoard) otherGoal() (advice msg.Text, goal Board) {
	blankFirst := make([]int, b.cells())
	for i := range blankFirst {
		blankFirst[i] = i
	}
	for _, usual := range [...]struct {
		advice msg.Text
		tiles  []int
	}{
		{"this board cannot reach the usual goal, but it can reach the tiles in order with the blank first", blankFirst},
		{"this board cannot reach the usual goal, but it can reach the tiles in order in a spiral", spiralTiles(b.Rows(), b.Cols())},
	} {
		// Boards fall into two classes, so any two that cannot reach the solved board can reach each other.
		if other, err := puzzle.FromTiles(b.Rows(), b.Cols(), usual.tiles); err == nil && !other.Solvable() {
			return usual.advice, &puzzleBoard{Board: other}
		}
	}
	return "", nil
}

// spiralTiles returns the tiles in order clockwise from the top left inwards, with the blank at the end.
func spiralTiles(rows, cols int) []int {
	tiles := make([]int, rows*cols)
	clockwise := [...]world.Dir{world.Right, world.Down, world.Left, world.Up}
	at, turns := world.Cell{}, 0
	for tile := 1; tile < len(tiles); tile++ {
		tiles[at.Row*cols+at.Col] = tile
		if next := at.Next(clockwise[turns%4]); !next.In(rows, cols) || tiles[next.Row*cols+next.Col] != 0 {
			turns++
		}
		at = at.Next(clockwise[turns%4])
	}
	return tiles
}
