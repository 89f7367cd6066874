package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/world"
)

// edit runs a statement that changes the board by other means than steps and
// moves. The operands are its expressions, and spread gives their values from its args.
func edit(what string, operands []ast.Expr, next func(r *run.Run, b worlds.Board, values []value.Value) (worlds.Board, error),
	spread func(args []value.Value) []value.Value,
) run.Action {
	return change(what, func(r *run.Run, b worlds.Board, args []value.Value) (worlds.Board, error) {
		if err := r.MayEditBoard(what); err != nil {
			return nil, err
		}
		values := spread(args)
		b, err := next(r, b, values)
		if err == nil && isRecording(r) {
			err = recordCut(r, b, msg.Verbatim(captionWithValues(r.Site(), operands, values)))
		}
		return b, err
	})
}

func asTheyAre(args []value.Value) []value.Value { return args }

// captionWithValues returns a statement's text, with its value in place of each operand that has a name in it.
func captionWithValues(statement diag.Span, operands []ast.Expr, values []value.Value) string {
	var caption strings.Builder
	rest := statement
	for i, operand := range operands {
		if operand == nil || caption.Len() > longestCaption || !hasName(operand) {
			continue
		}
		shown := value.Brief(values[i])
		if values[i].Is(value.KindString) { // a direction
			shown = values[i].Str()
		}
		caption.WriteString(statement.Source.Text[rest.Start:operand.Span().Start] + shown)
		rest.Start = operand.Span().End
	}
	caption.WriteString(rest.Text()[:min(rest.End-rest.Start, 2*longestCaption)])
	return asCaption(caption.String())
}

func hasName(e ast.Expr) bool { return slices.Collect(ast.All[*ast.Name](e)) != nil }

// placementOf returns what a place or scatter statement names: a thing, or else its literal.
func placementOf(thing string, literal ast.Expr) (worlds.Placement, error) {
	switch literal := literal.(type) {
	case *ast.String:
		content := value.String(literal.Value)
		return worlds.Placement{Content: content}, at(literal, worlds.CheckContent(content))
	case *ast.Int:
		return worlds.Placement{Content: value.Int(literal.Value)}, nil
	}
	named, err := worlds.Of(nil).Thing(thing)
	return worlds.Placement{Thing: named}, err
}

// CheckPlace refuses a place statement that can be made on no board.
func CheckPlace(p *ast.Place) error {
	placement, err := placementOf(p.Thing, p.Literal)
	switch thing := placement.Thing; {
	case err != nil:
		return err
	case thing.Faces && p.Facing == nil:
		return fault.New("%s needs a direction to face", thing.Title).WithHint("write it as in place %s R at (1, 1)", thing.Name)
	case !thing.Faces && p.Facing != nil:
		return at(p.Facing, fault.New("%s is placed without a direction", cmp.Or(thing.Title, "a character")).
			WithHint("the cells follow the word at"))
	}
	return nil
}

// Place is the place statement. Its operands are the direction, and a list of what stands after at.
func Place(p *ast.Place) run.Action {
	place := func(r *run.Run, b worlds.Board, values []value.Value) (worlds.Board, error) {
		placement, err := placementOf(p.Thing, p.Literal)
		if err = cmp.Or(err, CheckPlace(p)); err != nil {
			return nil, err
		}
		editor, err := worlds.NeedRoomFor(&r.Account, b, placement)
		if err != nil {
			return nil, err
		}
		if p.Facing != nil {
			if placement.Facing, err = worlds.Facing(placement.Thing, values[0]); err != nil {
				return nil, at(p.Facing, err)
			}
		}
		cells, err := readCells(&r.Account, b, p.Cells, values[1:])
		if err != nil {
			return nil, err
		}
		return editor.Place(&r.Account, placement, cells)
	}
	return edit("place", append([]ast.Expr{p.Facing}, p.Cells...), place, func(args []value.Value) []value.Value {
		return append(args[:1:1], args[1].List().Items...)
	})
}

// Remove is the remove statement. Its operand is a list of what stands after at.
func Remove(s *ast.Remove) run.Action {
	remove := func(r *run.Run, b worlds.Board, values []value.Value) (worlds.Board, error) {
		editor, err := worlds.Need[worlds.Editor](&r.Account, b, "remove")
		if err != nil {
			return nil, err
		}
		cells, err := readCells(&r.Account, b, s.Cells, values)
		if err != nil {
			return nil, err
		}
		return editor.Remove(&r.Account, cells)
	}
	return edit("remove", s.Cells, remove, func(args []value.Value) []value.Value { return args[0].List().Items })
}

// readCells returns the cells of operands that are each a cell or a list of cells.
func readCells(a *value.Account, b worlds.Board, operands []ast.Expr, values []value.Value) ([]world.Cell, error) {
	var all []world.Cell
	for i, v := range values {
		cells, err := worlds.CellsOn(a, b, v)
		if err != nil {
			return nil, at(operands[i], err)
		}
		all = append(all, cells...)
	}
	return all, nil
}

// CheckScatter refuses a scatter statement that can be made on no board.
func CheckScatter(s *ast.Scatter) error {
	placement, err := placementOf(s.Thing, s.Literal)
	if err == nil && placement.Thing.Single {
		return fault.New("a board has only one %s to place", s.Thing).WithHint("write place %s at (0, 0)", s.Thing)
	}
	return err
}

// Scatter is the scatter statement.
func Scatter(s *ast.Scatter) run.Action {
	return edit("scatter", []ast.Expr{s.Count}, func(r *run.Run, b worlds.Board, values []value.Value) (worlds.Board, error) {
		placement, err := placementOf(s.Thing, s.Literal)
		if err = cmp.Or(err, CheckScatter(s)); err != nil {
			return nil, err
		}
		random, err := r.Random()
		if err != nil {
			return nil, err
		}
		editor, err := worlds.NeedRoomFor(&r.Account, b, placement)
		if err != nil {
			return nil, err
		}
		plural := cmp.Or(placement.Thing.Plural, "cells")
		count, err := worlds.Count(values[0], plural)
		if err != nil {
			return nil, at(s.Count, err)
		}
		cells, err := freeCells(&r.Account, random, editor, count)
		if err != nil {
			return nil, err
		}
		if int64(len(cells)) < count {
			free := msg.Plural(len(cells), "%d free cell", "%d free cells", len(cells))
			return nil, at(s.Count, fault.Saying(msg.Plural(count, "there is no room for %[1]d %[3]s: the board has %[4]s", "there is no room for %[1]d %[2]s: the board has %[4]s",
				count, plural, cmp.Or(msg.Verbatim(placement.Thing.Name), msg.New("cell")), free)))
		}
		if !placement.Thing.Faces {
			return editor.Place(&r.Account, placement, cells)
		}
		var facing [world.Right + 1][]world.Cell
		for _, cell := range cells {
			d := random.IntN(len(facing))
			facing[d] = append(facing[d], cell)
		}
		for d := 0; d < len(facing) && err == nil; d++ {
			placement.Facing = world.Dir(d)
			editor, err = editor.Place(&r.Account, placement, facing[d])
		}
		return editor, err
	}, asTheyAre)
}

// freeCells draws count free cells, or returns all if there are fewer. A seed
// must give the same cells in every release, so how it draws may not change.
func freeCells(a *value.Account, random *value.Random, b worlds.Editor, count int64) ([]world.Cell, error) {
	size, cols := b.Rows()*b.Cols(), b.Cols()
	cellAt := func(i int) world.Cell { return world.Cell{Row: i / cols, Col: i % cols} }
	isFree := func(i int) bool { return b.IsFree(cellAt(i)) }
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
func Shuffle(s *ast.Shuffle) run.Action {
	shuffle := edit("shuffle", []ast.Expr{s.Count}, func(r *run.Run, b worlds.Board, args []value.Value) (worlds.Board, error) {
		shuffler, err := worlds.Need[worlds.Shuffler](&r.Account, b, "shuffle")
		if err != nil {
			return nil, err
		}
		random, err := r.Random()
		if err != nil {
			return nil, err
		}
		if s.Count == nil {
			return shuffler.Shuffle(&r.Account, random)
		}
		count, err := worlds.Count(args[0], "moves")
		if err != nil {
			return nil, at(s.Count, err)
		}
		return shuffler.Scramble(&r.Account, random, count)
	}, asTheyAre)
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		if args[0].Is(value.KindList) {
			return args[0], fault.New("shuffle mixes up a puzzle, not a list").WithHint("shuffled(xs) gives a new list in random order")
		}
		return shuffle(r, args)
	}
}
