package worlds

import (
	"cmp"
	"errors"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// plainKind is the world that has no rules.
var plainKind = newPlainKind(&Kind{
	Name: "plain",
	Topic: manual.Entry{
		Summary: "A board without rules, for any grid problem.",
		Details: "A cell holds one character or one int, and a new board is all `.`. In a picture letter case is kept and " +
			"digits are characters. After `from`, and in a file, every character is a cell, spaces and `/` too; `from` " +
			"also takes a list of rows, each a string or a list of cells.\n" +
			"`place \"A\" at` overwrites, `remove at` puts `.` back, and `scatter 5 \"A\"` uses cells that hold `.`. See " +
			"`put`, `find`, `neighbours`, `toward` and `with_state`, and `world` for giving a board rules.",
		Example: `grid plain { a.# / .b. }
place "z" at (0, 1)
show
print(find(board, "ab"))`,
		Output: `az#
.b.
[(0, 0), (1, 1)]`,
	},
	Example:   `grid plain 6; scatter 9 "#"; place "A" at (0, 0)`,
	sample:    (*plainBoard)(nil),
	fieldHelp: plainFields.entries(),
})

var plainFields = fieldTable[*plainBoard]{
	{name: "state", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "The value that with_state gave a plain or declared board; at first none.",
		Example: `grid plain 2
print(board.state, with_state(board, ("key", 3)).state)`,
		Output: `none ("key", 3)`,
	}, get: func(b *plainBoard, _ *value.Account) (value.Value, error) { return b.readState(), nil }},
}

func (b *plainBoard) readState() value.Value {
	b.cells.NoteState()
	return b.state.get()
}

// newPlainKind gives a kind the boards of this file, in which a dot is the empty cell and any other is allowed.
func newPlainKind(k *Kind) *Kind {
	k.alphabet = &alphabet{blank: plain.Char('.')}
	k.New = func(a *value.Account, rows, cols int) (Board, error) {
		if err := picture.CheckSize(rows, cols); err != nil {
			return nil, err
		}
		return k.newBoard(a, rows, cols, plain.Filled(rows*cols, k.alphabet.blank))
	}
	k.Parse, k.From = k.parsePicture, k.fromValue
	k.Files = Files{Load: k.loadFile, Cases: k.readCases}
	return k
}

// Canvas is a board whose cells hold whatever characters or ints are put there: a plain one, or one of a declared world.
type Canvas interface {
	Editor
	asPlain() *plainBoard
}

// plainBoard is a plain board, and the whole content of a declaredBoard.
type plainBoard struct {
	base
	*shape
	cells plain.Cells
	state *state
}

// shape is what a board has in common with all that are derived from it.
type shape struct {
	kind       *Kind
	rows, cols int
}

// plainOf returns the content of a plain or declared board, and nil for any other value.
func plainOf(v value.Value) *plainBoard {
	if v.Is(value.KindObject) {
		switch b := v.Object().(type) {
		case *declaredBoard:
			return &b.plainBoard
		case *plainBoard:
			return b
		}
	}
	return nil
}

func (k *Kind) newBoard(a *value.Account, rows, cols int, cells plain.Cells) (Canvas, error) {
	if k.IsDeclared() && !k.shared { // any other kind serves all sessions at once, and must not be written to
		k.alphabet.inUse = true
	}
	return (&plainBoard{shape: &shape{k, rows, cols}}).derive(a, &cells, nil)
}

// derive returns a board of b's kind and size that has the cells and the state.
func (b *plainBoard) derive(a *value.Account, cells *plain.Cells, s *state) (Canvas, error) {
	board, next := b.another(s)
	next.cells = *cells
	return board, next.payBeyond(a, b)
}

// another returns a board of b's kind and size that has a state but no cells yet, and its content.
func (b *plainBoard) another(s *state) (board Canvas, content *plainBoard) {
	if b.kind.declaration != nil {
		declared := new(declaredBoard)
		board, content = declared, &declared.plainBoard
	} else {
		content = new(plainBoard)
		board = content
	}
	content.shape, content.state = b.shape, s
	return board, content
}

// payBeyond pays for what a new board does not share with the one that it was made from.
func (b *plainBoard) payBeyond(a *value.Account, parent *plainBoard) error {
	if shared := b.cells.TreeBytes(); shared > 0 {
		changes := (b.cells.TreeBytesBeyond(&parent.cells) + changeSize - 1) / changeSize
		return cmp.Or(b.pay(a, shared, parent.share, int(changes)), a.Alloc(b.cells.OwnBytes()))
	}
	return a.Alloc(boardSize + b.cells.OwnBytes())
}

func (b *plainBoard) asPlain() *plainBoard      { return b }
func (*plainBoard) walls() ([]world.Cell, bool) { return nil, false }
func (*plainBoard) Fields() []string            { return plainFields.names() }
func (b *plainBoard) World() *Kind              { return b.kind }
func (b *plainBoard) Kind() string              { return b.kind.Name }
func (b *plainBoard) Rows() int                 { return b.rows }
func (b *plainBoard) Cols() int                 { return b.cols }
func (b *plainBoard) index(c world.Cell) int    { return c.Row*b.cols + c.Col }
func (b *plainBoard) IsFree(c world.Cell) bool {
	return b.cells.At(b.index(c)) == b.kind.alphabet.blank
}
func (b *plainBoard) Hash() uint64 { return b.cells.Hash() + b.state.hashOrZero() }
func (b *plainBoard) Footprint() int64 {
	return b.cells.OwnBytes() + b.cells.TreeBytes() + b.state.size()
}

func (b *plainBoard) cell(index int) world.Cell {
	row := int(uint32(index) / uint32(b.cols)) // the narrower division is the quicker
	return world.Cell{Row: row, Col: index - row*b.cols}
}

func (b *plainBoard) Contains(item value.Value) (bool, error) {
	if row, col := item.Pair(); item.IsPair() {
		return b.has(row, col), nil
	}
	return contains(b, item)
}

func (b *plainBoard) has(row, col int64) bool {
	return uint64(row) < uint64(b.rows) && uint64(col) < uint64(b.cols)
}

func (b *plainBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return plainFields.get(a, b, name)
}

func (b *plainBoard) Memory(sizer *value.Sizer) int64 {
	if b.state != nil {
		sizer.Add([]value.Value{b.state.value})
	}
	return b.cells.OwnBytes() + b.memory(sizer, b.cells.TreeBytes())
}

func (b *plainBoard) Extent() int64 {
	width := 1
	if holds := b.cells.Holds(); holds.Ints && holds.Wide {
		width = 12
	} else if holds.Ints || holds.Wide {
		width = 4
	}
	return int64(b.rows) * int64(b.cols*width+1)
}

func (b *plainBoard) Equal(other value.Object) bool {
	o, ok := other.(Canvas)
	return ok && b.equal(o.asPlain())
}

func (b *plainBoard) equal(o *plainBoard) bool {
	return b.cells.Equal(&o.cells) && *b.shape == *o.shape && b.state.equal(o.state) // the cells first, so that a watch on them sees it
}

func (b *plainBoard) Layout() scene.Layout {
	blank := b.kind.alphabet.blank
	letter, isASCII := blank.ASCII()
	if !isASCII || b.kind.alphabet.piece(blank) != (scene.Piece{Glyph: blank.String()}) || b.cells.Holds() != (plain.Codes{}) {
		return scene.Layout{}
	}
	return scene.Layout{Empty: letter}
}

func (b *plainBoard) At(c world.Cell) scene.Piece {
	if !c.In(b.rows, b.cols) {
		return scene.Piece{}
	}
	return b.kind.alphabet.piece(b.cells.At(b.index(c)))
}

func (b *plainBoard) Index(key value.Value) (value.Value, error) {
	i, err := b.indexOf(key)
	return contentValue(b.cells.At(i)), err
}

// indexOf returns the index of the cell that v stands for, which must lie on the board.
func (b *plainBoard) indexOf(v value.Value) (int, error) {
	if row, col := v.Pair(); v.IsPair() && b.has(row, col) {
		return int(row)*b.cols + int(col), nil
	}
	c, err := CellOn(b, v)
	if outside, ok := errors.AsType[*diag.Diagnostic](err); ok && v.IsPair() {
		outside.WithHint("cells count from 0: the corners are (0, 0) and (%d, %d); cell in b tells whether a cell lies on the board", b.rows-1, b.cols-1)
	}
	return b.index(c), err
}

// larry returns the index of Larry's cell, if the board is drawn with just one of him.
func (b *plainBoard) larry() (index int, ok bool) {
	found, _ := b.cells.Find(&b.kind.alphabet.larry, nil, 2)
	if len(found) != 1 {
		return 0, false
	}
	return int(found[0]), true
}

func (b *plainBoard) Place(a *value.Account, p Placement, cells []world.Cell) (Editor, error) {
	content, err := b.kind.readContent(p.Content)
	if err != nil {
		return nil, err
	}
	return b.fill(a, content, cells)
}

func (b *plainBoard) Remove(a *value.Account, cells []world.Cell) (Editor, error) {
	return b.fill(a, b.kind.alphabet.blank, cells)
}

func (b *plainBoard) fill(a *value.Account, content plain.Cell, cells []world.Cell) (Canvas, error) {
	if err := a.AllocN(uint64(len(cells)), plain.EditSize); err != nil {
		return nil, err
	}
	edits := make([]plain.Edit, len(cells))
	for i, c := range cells {
		edits[i] = plain.Edit{Index: b.index(c), Cell: content}
	}
	return b.edit(a, edits)
}

// edit returns the board after the edits, which it may reorder.
func (b *plainBoard) edit(a *value.Account, edits []plain.Edit) (Canvas, error) {
	if err := a.Work(int64(len(edits))); err != nil {
		return nil, err
	}
	board, next := b.another(b.state)
	next.cells.Become(&b.cells, edits)
	return board, next.payBeyond(a, b)
}
