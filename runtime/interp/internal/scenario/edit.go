package scenario

import (
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Place is the place statement. Its operands are the direction, and a list of what stands after at.
func Place(p *ast.Place) Action {
	return change("place", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		editor, err := worlds.NeedRoomFor(&m.Account, b, p.Thing)
		if err != nil {
			return nil, err
		}
		var facing world.Dir
		if p.Facing != nil {
			if facing, err = worlds.Facing(args[0]); err != nil {
				return nil, at(p.Facing, err)
			}
		}
		cells, err := readCells(&m.Account, b, p.Cells, args[1].List().Items)
		if err != nil {
			return nil, err
		}
		return editor.Place(&m.Account, p.Thing, facing, cells)
	})
}

// Remove is the remove statement. Its operand is a list of what stands after at.
func Remove(r *ast.Remove) Action {
	return change("remove", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		editor, err := worlds.Need[worlds.Editor](&m.Account, b, "remove")
		if err != nil {
			return nil, err
		}
		cells, err := readCells(&m.Account, b, r.Cells, args[0].List().Items)
		if err != nil {
			return nil, err
		}
		return editor.Remove(&m.Account, cells)
	})
}

// readCells returns the cells of operands that are each a cell or a list of cells.
func readCells(a *value.Account, b worlds.Board, operands []ast.Expr, values []value.Value) ([]world.Cell, error) {
	var cells []world.Cell
	for i, v := range values {
		items, isSequence := v.Sequence()
		if !isSequence || len(items) > 0 && !items[0].Is(value.KindTuple) && !items[0].Is(value.KindList) {
			items = values[i : i+1]
		}
		if err := a.AllocN(uint64(len(items)), 4*value.Size); err != nil {
			return nil, err
		}
		for _, item := range items {
			cell, err := worlds.CellOn(b, item)
			if err != nil {
				return nil, at(operands[i], err)
			}
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// Scatter is the scatter statement.
func Scatter(s *ast.Scatter) Action {
	return change("scatter", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		editor, err := worlds.NeedRoomFor(&m.Account, b, s.Thing)
		if err != nil {
			return nil, err
		}
		count, err := worlds.Count(args[0], s.Thing+"s")
		if err != nil {
			return nil, at(s.Count, err)
		}
		cells, err := freeCells(&m.Account, &m.Module.Random, b, count)
		if err != nil {
			return nil, err
		}
		if int64(len(cells)) < count {
			return nil, at(s.Count, fault.New("there is no room for %s: the board has %s",
				text.Count(count, s.Thing), text.Count(len(cells), "free cell")))
		}
		if s.Thing != worlds.RobotThing {
			return editor.Place(&m.Account, s.Thing, 0, cells)
		}
		var facing [world.Right + 1][]world.Cell
		for _, cell := range cells {
			d := m.Module.Random.IntN(len(facing))
			facing[d] = append(facing[d], cell)
		}
		b = editor
		for d := 0; d < len(facing) && err == nil; d++ {
			b, err = b.(worlds.Editor).Place(&m.Account, s.Thing, world.Dir(d), facing[d])
		}
		return b, err
	})
}

// freeCells draws count free cells, or returns all if there are fewer. A seed
// must give the same cells in every release, so how it draws may not change.
func freeCells(a *value.Account, random *value.Random, b worlds.Board, count int64) ([]world.Cell, error) {
	size, cols := b.Rows()*b.Cols(), b.Cols()
	cellAt := func(i int) world.Cell { return world.Cell{Row: i / cols, Col: i % cols} }
	isFree := func(i int) bool { return b.At(cellAt(i)).Figure == scene.Empty }
	var cells []world.Cell
	if err := a.AllocN(uint64(min(count, int64(size))), 2*value.Size); err != nil {
		return nil, err
	}

	// A few cells of a roomy board are found by trying, without a look at the rest.
	if count <= int64(size)/64 {
		chosen := map[int]bool{}
		for tries := 4*count + 16; tries > 0 && int64(len(cells)) < count; tries-- {
			if i := random.IntN(size); isFree(i) && !chosen[i] {
				chosen[i], cells = true, append(cells, cellAt(i))
			}
		}
		if err := a.Work(4 * count); err != nil || int64(len(cells)) == count {
			return cells, err
		}
	}

	var free []int32
	for i := range size {
		if i%cols == 0 {
			if err := a.Work(1 + int64(cols)); err != nil {
				return nil, err
			}
		}
		if isFree(i) {
			free = append(free, int32(i))
		}
	}
	// Each free cell in turn is taken with the chance that leaves just enough.
	cells = make([]world.Cell, 0, min(count, int64(len(free))))
	for seen, i := range free {
		if int64(random.IntN(len(free)-seen)) < count-int64(len(cells)) {
			cells = append(cells, cellAt(int(i)))
		}
	}
	return cells, nil
}

// Shuffle is the shuffle statement.
func Shuffle(s *ast.Shuffle) Action {
	shuffle := change("shuffle", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		shuffler, err := worlds.Need[worlds.Shuffler](&m.Account, b, "shuffle")
		if err != nil {
			return nil, err
		}
		if s.Count == nil {
			return shuffler.Shuffle(&m.Account, &m.Module.Random)
		}
		count, err := worlds.Count(args[0], "moves")
		if err != nil {
			return nil, at(s.Count, err)
		}
		return shuffler.Scramble(&m.Account, &m.Module.Random, count)
	})
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		if args[0].Is(value.KindList) {
			return args[0], fault.Hinted("shuffled(xs) gives a new list in random order", "shuffle mixes up a puzzle, not a list")
		}
		return shuffle(m, args)
	}
}
