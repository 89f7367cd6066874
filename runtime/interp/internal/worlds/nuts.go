package worlds

import (
	"errors"
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

var nutsKind = Kind{
	Name: "nuts",
	Topic: manual.Entry{
		Summary: "Larry's shortest walk over all the nuts and home.",
		Details: "Larry moves to any of the 8 cells round him that is not a wall, even diagonally between two walls. " +
			"Entering a nut's cell collects it. The board is solved when no nut is left and he is at home. From " +
			"mid-walk, `solve` gives the shortest way to finish.\n" +
			"In a picture `.` is empty, `#` a nut, `L` Larry, `H` his home while he is away, and `X` a wall. See " +
			"`apply`, `solve` and `distance`.",
		Example: `grid nuts { L.# / #.. }
apply moves D R
show`,
		Output: `H.#
.L.`,
	},
	Example: "grid 6; place larry at (0, 0); scatter 5 nuts; solve",
	Letters: nutsLetters,
	Things:  []Thing{nut, larry, wall},
	Controls: Controls{
		Keys:    slices.Concat(diagonalKeys, arrowKeys),
		Help:    msg.New("arrows: walk   e r d f: diagonals"),
		Unsolve: msg.New("give Larry something to fetch, as with: scatter 5 nuts"),
	},
	New: func(a *value.Account, rows, cols int) (Board, error) {
		empty, err := nuts.New(rows, cols)
		if err != nil {
			return nil, err
		}
		return &nutsBoard{Board: empty}, a.Alloc(boardSize)
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readNuts)(nuts.Parse(picture))
	},
	Files:     contestFiles(contest.Nuts, readNuts),
	sample:    (*nutsBoard)(nil),
	fieldHelp: append(nutsFields.entries(), tourFields.entries()...),
}

var (
	nut   = Thing{Name: "nut", Title: "a nut", Plural: "nuts"}
	larry = Thing{Name: "larry", Title: "Larry", Single: true}

	nutsLetters = []Letter{
		dotLetter,
		{"nut", scene.Piece{Glyph: "#", Figure: scene.Nut}, Placement{Thing: nut}},
		{"Larry", scene.Piece{Glyph: "L", Figure: scene.Larry}, Placement{Thing: larry}},
		{Name: "Larry's home", Piece: scene.Piece{Glyph: "H", Figure: scene.Home}},
		wallLetter,
	}
	nutsPieces = piecesOf(nutsLetters)
)

type nutsBoard struct {
	base
	nuts.Board
	mostWalls int
}

func readNuts(a *value.Account, read nuts.Board) (Board, error) {
	b := &nutsBoard{Board: read, mostWalls: read.Rows() * read.Cols()}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

// changed returns the board that next is, after a change to so many cells of b.
func (b *nutsBoard) changed(a *value.Account, next nuts.Board, cells, newWalls int) (*nutsBoard, error) {
	n := &nutsBoard{Board: next, mostWalls: b.mostWalls + newWalls}
	return n, n.pay(a, n.Footprint(), b.share, cells)
}

func (*nutsBoard) World() *Kind                              { return &nutsKind }
func (*nutsBoard) Kind() string                              { return nutsKind.Name }
func (b *nutsBoard) Contains(item value.Value) (bool, error) { return contains(b, item) }
func (*nutsBoard) Layout() scene.Layout                      { return scene.Layout{Empty: '.'} }
func (*nutsBoard) Fields() []string                          { return nutsFields.names() }
func (b *nutsBoard) IsFree(c world.Cell) bool                { return b.Board.At(c) == '.' }
func (b *nutsBoard) Inline(room int) string                  { return inline(b, b.Kind(), room) }
func (b *nutsBoard) Extent() int64                           { return int64(b.Rows() * (b.Cols() + 1)) }
func (b *nutsBoard) Memory(sizer *value.Sizer) int64         { return b.memory(sizer, b.Footprint()) }

func (b *nutsBoard) Footprint() int64 { return gridFootprint(b.Rows()*b.Cols(), b.Count()+b.mostWalls) }

func (b *nutsBoard) walls() ([]world.Cell, bool) {
	_, hasLarry := b.Larry()
	return b.Walls(), b.Count() == 0 && !hasLarry
}

func (b *nutsBoard) Equal(other value.Object) bool {
	if o, ok := other.(*nutsBoard); ok {
		return b.Board.Equal(o.Board)
	}
	return equalAcrossKinds(b, other)
}

func (b *nutsBoard) At(c world.Cell) scene.Piece {
	piece := nutsPieces[b.Board.At(c)]
	if piece.Figure == scene.Larry {
		home, _ := b.Home()
		piece.Settled = c == home
	}
	return piece
}

func (b *nutsBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Character(b.Board.At(c)), err
}

func (b *nutsBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return nutsFields.get(a, b, name)
}

var nutsFields = fieldTable[*nutsBoard]{
	{name: "solved", get: func(b *nutsBoard, _ *value.Account) (value.Value, error) { return value.Bool(b.Solved()), nil }},
	{name: "moves", get: func(b *nutsBoard, a *value.Account) (value.Value, error) {
		return legalAmong(directions[:], b.CanMove).List(a)
	}},
	{name: "count", get: func(b *nutsBoard, _ *value.Account) (value.Value, error) { return value.Int(b.Count()), nil }},
	{name: "nuts", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "The cells of the nuts that are left, in reading order.",
		Example: `grid nuts { L.# / #.. }
print(board.nuts)`,
		Output: "[(0, 2), (1, 0)]",
	}, get: func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellsOf(a, b, b.Nuts()) }},
	{name: "larry", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "Larry's cell, or none before he is placed.",
		Example: `grid nuts { L.# / #.. }
apply moves DR
print(board.larry)`,
		Output: "(1, 1)",
	}, get: func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellOrNone(a, b.Larry) }},
	{name: "home", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "The cell where Larry started, or none before he is placed.",
		Example: `grid nuts { L.# / #.. }
apply moves DR
print(board.home)`,
		Output: "(0, 0)",
	}, get: func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellOrNone(a, b.Home) }},
}

// tourFields are the fields of a tour, beyond those of every solution.
var tourFields = fieldTable[*Solution]{
	{name: "order", help: manual.Entry{
		Of:      []string{"solution"},
		Summary: "The nuts' cells, in the order that the tour collects them.",
		Example: `grid nuts { L.#.# }
print((solve nuts).order)`,
		Output: "[(0, 2), (0, 4)]",
	}, get: func(s *Solution, a *value.Account) (value.Value, error) { return cellList(a, s.order) }},
}

func cellOrNone(a *value.Account, find func() (world.Cell, bool)) (value.Value, error) {
	if c, ok := find(); ok {
		return CellValue(c), a.Alloc(2 * value.Size)
	}
	return value.None(), nil
}

func (b *nutsBoard) Place(a *value.Account, p Placement, cells []world.Cell) (Editor, error) {
	letter, walls := byte('#'), 0
	switch p.Thing {
	case wall:
		letter, walls = 'X', len(cells)
	case larry:
		if letter = 'L'; len(cells) != 1 {
			return nil, fault.New("there is one Larry, so he needs one cell, not %d", len(cells))
		}
	}
	next, err := b.Board.Place(letter, cells...)
	if err != nil {
		return nil, takenCell(err)
	}
	return b.changed(a, next, len(cells), walls)
}

func (b *nutsBoard) Remove(a *value.Account, cells []world.Cell) (Editor, error) {
	next, err := b.Board.Remove(cells...)
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, len(cells), 0)
}

func (*nutsBoard) readMoves(r *run.Run, v value.Value) (Moves, error) {
	return readDirections(&r.Account, v, directions[:])
}

func (b *nutsBoard) Legal(*run.Run) (Moves, error) {
	return legalAmong(directions[:], b.CanMove), nil
}

func (b *nutsBoard) Apply(r *run.Run, moves Moves) (Board, error) {
	return b.apply(&r.Account, moves.dirs)
}

func (b *nutsBoard) apply(a *value.Account, moves []world.Dir) (*nutsBoard, error) {
	next, err := b.Board.Apply(moves)
	if err != nil {
		return nil, withLarryHint(err)
	}
	return b.changed(a, next, b.Count()-next.Count(), 0)
}

func withLarryHint(err error) error {
	if errors.Is(err, nuts.ErrNoLarry) {
		return diag.From(err).WithHint("put an L in the picture, or write place larry at (0, 0)")
	}
	return err
}

func (b *nutsBoard) Move(r *run.Run, move Moves) (Mover, scene.Frame, error) {
	next, err := b.apply(&r.Account, move.dirs)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	at, _ := next.Larry()
	caption := msg.New("Larry goes to %v", at)
	switch {
	case next.Solved():
		caption = msg.New("Larry is home at %v with every nut", at)
	case next.Count() < b.Count():
		caption = msg.Plural(next.Count(), "Larry takes the nut at %v; %d nut left", "Larry takes the nut at %v; %d nuts left", at, next.Count())
	}
	from, _ := b.Larry()
	return next, scene.Frame{Board: next, Caption: caption, Marked: []world.Cell{at}, Route: []world.Cell{from, at}}, nil
}

func (b *nutsBoard) Distance(a *value.Account, from, to world.Cell) (value.Value, error) {
	moves, reachable, err := b.Board.Distance(a.Context(), from, to, a.Budget())
	if !reachable {
		return value.None(), err
	}
	return value.Int(moves), err
}

func (b *nutsBoard) Path(a *value.Account, from, to world.Cell) (value.Value, error) {
	moves, reachable, err := b.Board.Path(a.Context(), from, to, a.Budget())
	if !reachable {
		return value.None(), err
	}
	return Moves{dirs: moves}.List(a)
}

func (b *nutsBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	if goal != nil {
		return nil, fault.New("only a puzzle is solved to a goal").WithHint("Larry's tour always ends at his home")
	}
	tour, err := nuts.Solve(r.Context(), b.Board, effort)
	from, _ := b.Larry()
	return &Solution{
		moves: Moves{dirs: tour.Moves}, optimal: tour.Optimal, bound: int64(tour.Bound),
		extra: tourFields, isTour: true, from: from, order: tour.Order,
	}, withLarryHint(err)
}
