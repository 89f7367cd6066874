package worlds

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// change is what a move or a step has done to a declared board, as far as its pictures can tell.
type change struct {
	count int          // of the cells that differ
	cells []world.Cell // where the walker is now; without one, the cells that differ, unless they are very many
	// walker names the one piece that went somewhere else; it is empty if there is no such piece.
	walker string
	route  []world.Cell // from where to where, unless it is a block
	state  string       // the state, if that has changed
}

func changeBetween(before, after *plainBoard) (c change) {
	const mostCells = 64
	if *before.shape != *after.shape {
		return change{count: after.cells.Len()}
	}
	after.cells.Differences(&before.cells, func(e plain.Edit) bool {
		if c.count++; c.count <= mostCells {
			c.cells = append(c.cells, after.cell(e.Index))
		}
		return true
	})
	if c.count > mostCells {
		c.cells = nil
	}
	c.findWalker(before, after)
	return c
}

// findWalker looks for Larry, a block, a piece that has jumped over its like, or a character of which the board has just one.
func (c *change) findWalker(before, after *plainBoard) {
	walks := func(name string, from, to world.Cell) {
		c.walker, c.cells, c.route = name, []world.Cell{to}, []world.Cell{from, to}
	}
	if left, entered := c.follow(before, after, func(b *plainBoard, cell world.Cell) bool { return b.At(cell).Has(scene.Larry) }); len(left) == 1 && len(entered) == 1 {
		walks("Larry", left[0], entered[0])
		return
	}
	for _, cell := range c.cells {
		content, piece := after.cells.At(after.index(cell)), after.At(cell)
		if content.IsInt() || content == after.kind.alphabet.blank {
			continue
		}
		left, entered := c.follow(before, after, func(b *plainBoard, cell world.Cell) bool { return b.cells.At(b.index(cell)) == content })
		switch {
		case len(left)+len(entered) != c.count:
			continue
		case piece.Has(scene.Block) && len(left) == len(entered):
			c.walker, c.cells = piece.Glyph, after.cellsHolding(content, after.cells.Len())
		case c.count == 2 && len(left) == 1 && len(after.cellsHolding(content, 2)) == 1:
			walks(piece.Glyph, left[0], cell)
		case c.count == 3 && len(left) == 2 && isBetween(left[0], left[1], cell):
			walks(piece.Glyph, left[0], cell)
		case c.count == 3 && len(left) == 2 && isBetween(left[1], left[0], cell):
			walks(piece.Glyph, left[1], cell)
		default:
			continue
		}
		return
	}
}

func isBetween(from, middle, to world.Cell) bool {
	return from.Row+to.Row == 2*middle.Row && from.Col+to.Col == 2*middle.Col
}

// follow returns those of the changed cells that a piece has left, and those that it has come to.
func (c *change) follow(before, after *plainBoard, holds func(*plainBoard, world.Cell) bool) (left, entered []world.Cell) {
	for _, cell := range c.cells {
		if was, is := holds(before, cell), holds(after, cell); was && !is {
			left = append(left, cell)
		} else if is && !was {
			entered = append(entered, cell)
		}
	}
	return left, entered
}

// cellsHolding returns the first so many cells that have the content.
func (b *plainBoard) cellsHolding(content plain.Cell, most int) (cells []world.Cell) {
	var query plain.Query
	query.Add(content)
	found, _ := b.cells.Find(&query, nil, most)
	for _, index := range found {
		cells = append(cells, b.cell(int(index)))
	}
	return cells
}

func (c *change) caption() msg.Message {
	var moved, state msg.Message
	switch {
	case c.walker != "":
		moved = msg.New("%s goes to %v", c.walker, c.cells[0])
	case c.count > 0:
		moved = msg.Plural(c.count, "%d cell changes", "%d cells change", c.count)
	case c.state == "":
		return msg.New("nothing changes")
	}
	if c.state != "" {
		state = msg.New("the state is now %s", c.state)
	}
	return msg.Join("; ", moved, state)
}

// solvedCaption adds to a move's caption that it has solved the board.
func solvedCaption(caption msg.Message) msg.Message { return msg.New("%s; solved", caption) }
