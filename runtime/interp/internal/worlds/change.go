package worlds

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// change is what a move or a step has done to a declared board, as far as its pictures can tell.
type change struct {
	count int          // of the cells that differ
	cells []world.Cell // those cells, unless they are very many
	// walker names the one piece that went from one cell to another; it is empty if there is no such piece.
	walker   string
	from, to world.Cell
	state    string // the state, if that has changed
}

func changeBetween(a *value.Account, before, after *plainBoard) (c change, err error) {
	const mostCells = 64
	if !before.state.equal(after.state) {
		c.state = value.Brief(after.state.get())
	}
	if *before.shape != *after.shape {
		c.count = after.cells.Len()
		return c, nil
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
	if c.follow(before, after, func(b *plainBoard, cell world.Cell) bool { return b.At(cell).Has(scene.Larry) }) {
		c.walker = "Larry"
	}
	// Without Larry, the piece is a character of which the board has just one.
	for _, cell := range c.cells {
		content := after.cells.At(after.index(cell))
		holds := func(b *plainBoard, cell world.Cell) bool { return b.cells.At(b.index(cell)) == content }
		if c.walker == "" && c.count == 2 && !content.IsInt() && content != after.kind.alphabet.blank && after.holdsOnce(content) && c.follow(before, after, holds) {
			c.walker = after.At(cell).Glyph
		}
	}
	return c, a.Work(int64(c.count))
}

// follow reports whether a piece left exactly one of the changed cells and came to exactly one, and if so notes them.
func (c *change) follow(before, after *plainBoard, holds func(*plainBoard, world.Cell) bool) bool {
	var left, entered []world.Cell
	for _, cell := range c.cells {
		if was, is := holds(before, cell), holds(after, cell); was && !is {
			left = append(left, cell)
		} else if is && !was {
			entered = append(entered, cell)
		}
	}
	if len(left) != 1 || len(entered) != 1 {
		return false
	}
	c.from, c.to = left[0], entered[0]
	return true
}

func (b *plainBoard) holdsOnce(content plain.Cell) bool {
	var query plain.Query
	query.Add(content)
	found, _ := b.cells.Find(&query, nil, 2)
	return len(found) == 1
}

func (c *change) caption() msg.Message {
	var moved, state msg.Message
	switch {
	case c.walker != "":
		moved = msg.New("%s goes to %v", c.walker, c.to)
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
