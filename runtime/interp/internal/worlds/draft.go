package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Palette returns the letters that a person can draw on a board, the empty cell first. A board of tiles has none.
func Palette(b Board) []Letter {
	const most = 24
	canvas, isCanvas := b.(Canvas)
	if !isCanvas {
		return slices.DeleteFunc(slices.Clone(b.World().Letters), func(l Letter) bool { return l != dotLetter && l.Placed.Thing == (Thing{}) })
	} else if b.World().Letters != nil {
		return withoutSpareBlocks(canvas.asPlain(), slices.Clone(b.World().Letters))
	}
	// Where any cell is allowed, it has those in use, and a few to start with.
	contents := []plain.Cell{plain.Char('.'), plain.Char('#')}
	offer := func(c plain.Cell) {
		if len(contents) < most && !slices.Contains(contents, c) {
			contents = append(contents, c)
		}
	}
	canvas.asPlain().cells.Each(offer)
	offer(plain.Char('A'))
	offer(plain.Char('B'))
	letters := make([]Letter, len(contents))
	for i, c := range contents {
		letters[i] = Letter{Name: c.String(), Piece: b.World().alphabet.piece(c), Placed: Placement{Content: contentValue(c)}}
	}
	return letters
}

// withoutSpareBlocks leaves out the blocks that are not on the board, but for the first two: a world may list a whole alphabet of them.
func withoutSpareBlocks(b *plainBoard, letters []Letter) []Letter {
	spare := 0
	return slices.DeleteFunc(letters, func(letter Letter) bool {
		if content, _ := contentOf(letter.Placed.Content); !letter.Piece.Has(scene.Block) || b.cellsHolding(content, 1) != nil {
			return false
		}
		spare++
		return spare > 2
	})
}

// Draw returns the board with a letter of its palette on a cell, in place of what was there. Larry moves, and does not double.
func Draw(a *value.Account, b Board, cell world.Cell, letter Letter) (Board, error) {
	editor, err := Need[Editor](a, b, "drawing")
	if err == nil {
		_, err = CellOn(b, CellValue(cell))
	}
	if err != nil {
		return nil, err
	}
	at := []world.Cell{cell}
	if canvas, ok := b.(Canvas); ok {
		if letter.Piece.Has(scene.Larry) {
			if editor, err = canvas.asPlain().withoutLarry(a); err != nil {
				return nil, err
			}
		}
		return editor.Place(a, letter.Placed, at)
	}
	if editor, err = editor.Remove(a, at); err != nil || letter.Placed.Thing == (Thing{}) {
		return editor, err
	}
	return editor.Place(a, letter.Placed, at)
}

// withoutLarry takes Larry off a board that has just one. His cell gets the letter that looks as it does without him, or else the empty one.
func (b *plainBoard) withoutLarry(a *value.Account) (Canvas, error) {
	al := b.kind.alphabet
	index, ok := b.larry()
	if !ok {
		return b.edit(a, nil)
	}
	larry, left := al.looks[b.cells.At(index)], al.blank
	under := slices.DeleteFunc(new(larry.Layers())[:], func(l scene.Layer) bool { return l.Figure == scene.Larry })
	for _, c := range al.listed {
		if layers := al.looks[c].Layers(); slices.Equal(layers[:len(under)], under) && al.looks[c].Floor == larry.Floor {
			left = c
			break
		}
	}
	return b.edit(a, []plain.Edit{{Index: index, Cell: left}})
}

// Swap returns a board of tiles in which two cells have changed places.
func Swap(a *value.Account, b Board, first, second world.Cell) (Board, error) {
	swapper, ok := b.(interface {
		swap(a *value.Account, first, second world.Cell) (Board, error)
	})
	if !ok || !first.In(b.Rows(), b.Cols()) || !second.In(b.Rows(), b.Cols()) {
		return nil, fault.New("%v and %v are not two tiles of this board", first, second)
	}
	return swapper.swap(a, first, second)
}

// Resize returns a board of the same world and another size. It keeps what a person can draw, as far as that fits.
func Resize(a *value.Account, b Board, rows, cols int) (Board, error) {
	resized, err := b.World().New(a, rows, cols)
	editor, isEditor := resized.(Editor)
	if err != nil || !isEditor {
		return resized, err
	}
	var edits []plain.Edit
	cells := map[string][]world.Cell{} // by glyph
	canvas, isCanvas := b.(Canvas)
	for row := range min(rows, b.Rows()) {
		for col := range min(cols, b.Cols()) {
			if cell := (world.Cell{Row: row, Col: col}); isCanvas {
				edits = append(edits, plain.Edit{Index: row*cols + col, Cell: canvas.asPlain().cells.At(canvas.asPlain().index(cell))})
			} else if glyph := b.At(cell).Glyph; glyph != "" {
				cells[glyph] = append(cells[glyph], cell)
			}
		}
	}
	if blank, ok := editor.(Canvas); ok {
		return blank.asPlain().edit(a, edits)
	}
	for _, letter := range Palette(b) {
		if at := cells[letter.Piece.Glyph]; at != nil && err == nil {
			editor, err = editor.Place(a, letter.Placed, at)
		}
	}
	return editor, err
}
