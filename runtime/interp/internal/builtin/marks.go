package builtin

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// The most characters that a label and a caption keep.
const maxLabel, maxCaption = 24, 300

// setMarks pays for changed marks, and makes them the module's.
func setMarks(r *run.Run, marks scene.Marks) (value.Value, error) {
	if err := r.Alloc(marks.BytesBeyond(r.Module.Marks)); err != nil {
		return value.None(), err
	}
	r.SetMarks(marks)
	return value.None(), nil
}

// boardToMark returns the global board, for the function that is about to draw on it.
func boardToMark(r *run.Run, function string) (worlds.Board, error) {
	b, ok := value.As[worlds.Board](r.Module.Globals[value.BoardSlot])
	if !ok {
		return nil, fault.New("%s draws on the grid, but there is none", function).WithHint("declare one first, as in grid plain 5 x 5")
	}
	return b, nil
}

func paint(r *run.Run, args []value.Value) (value.Value, error) {
	b, err := boardToMark(r, "paint")
	if err != nil {
		return value.None(), err
	}
	cells, err := cellsToMark(r, "paint", b, args[0])
	if err != nil {
		return value.None(), err
	}
	color := scene.NoColor
	if args[1] != value.None() {
		if color, err = readColor(args[1]); err != nil {
			return value.None(), err
		}
	}
	return setMarks(r, r.Module.Marks.WithPaint(color, cells...))
}

// isOneCell reports whether a value is meant as a cell, rightly written or not, rather than as a collection of cells.
func isOneCell(v value.Value) bool {
	items := v.StoredItems()
	return v.IsPair() || len(items) > 0 && items[0].IsNumber()
}

// cellsToMark returns a cell, or the cells of anything that a for loop can go through.
func cellsToMark(r *run.Run, function string, b worlds.Board, v value.Value) ([]world.Cell, error) {
	if isOneCell(v) {
		c, err := worlds.CellOn(b, v)
		return []world.Cell{c}, err
	}
	switch v.Kind() {
	case value.KindList, value.KindTuple, value.KindSet, value.KindMap, value.KindQueue, value.KindHeap:
	default:
		return nil, vm.WrongType(function, "a cell or a list of cells first", v)
	}
	var cells []world.Cell
	err := value.Each(&r.Account, v, func(item value.Value) error {
		c, err := worlds.CellOn(b, item)
		cells = append(cells, c)
		return err
	})
	return cells, err
}

func readColor(v value.Value) (scene.Color, error) {
	names := scene.ColorNames()
	if share, isNumber := v.Number(); isNumber {
		if !(share >= 0 && share <= 1) {
			return 0, fault.New("a colour on the heat scale is a number from 0 to 1, not %s", value.Brief(v)).
				WithHint("divide it by the largest that can occur, as in d / longest")
		}
		return scene.Heat(share), nil
	}
	if !v.Is(value.KindString) {
		return 0, fault.New("%s is not a colour", value.Brief(v)).
			WithHint("a colour is %s in quotes, or a number from 0 to 1", strings.Join(names, ", "))
	}
	if color, ok := scene.ColorNamed(v.Str()); ok {
		return color, nil
	}
	d := fault.New("there is no colour %s", value.Brief(v))
	if near, ok := spell.Nearest(v.Str(), names); ok {
		return 0, d.WithHint("did you mean %q?", near)
	}
	return 0, d.WithHint("the colours are %s", msg.And(names))
}

func label(r *run.Run, args []value.Value) (value.Value, error) {
	b, err := boardToMark(r, "label")
	if err != nil {
		return value.None(), err
	}
	if args[0].Is(value.KindList) && !isOneCell(args[0]) {
		return value.None(), fault.New("label needs one cell, not a list of them").
			WithHint("use a loop, as in for cell in cells { label(cell, 1) }")
	}
	c, err := worlds.CellOn(b, args[0])
	if err != nil {
		return value.None(), err
	}
	words := markText(args[1], maxLabel)
	// A cell has no room for the seventeen digits of a float.
	if f, isNumber := args[1].Number(); isNumber && !args[1].IsInt() && len(words) > 5 {
		words = strconv.FormatFloat(f, 'g', 3, 64)
		if math.Abs(f) >= 100 && math.Abs(f) < 1e6 {
			words = strconv.FormatFloat(f, 'f', 0, 64)
		}
	}
	return setMarks(r, r.Module.Marks.WithLabel(c, words))
}

func caption(r *run.Run, args []value.Value) (value.Value, error) {
	return setMarks(r, r.Module.Marks.WithCaption(markText(args[0], maxCaption)))
}

// markText returns a value as print shows it, on one line and cut to so many characters. For none it is empty.
func markText(v value.Value, most int) string {
	var words string
	switch {
	case v == value.None():
		return ""
	case v.Is(value.KindString):
		words = v.Str()
	default:
		words = value.Excerpt(v, most*utf8.UTFMax)
	}
	runes := []rune(words[:min(len(words), (most+1)*utf8.UTFMax)])
	if len(runes) > most {
		runes = append(runes[:most-len("...")], '.', '.', '.')
	}
	for i, r := range runes {
		if unicode.IsControl(r) {
			runes[i] = ' '
		}
	}
	return strings.TrimSpace(string(runes))
}

func trail(r *run.Run, args []value.Value) (value.Value, error) {
	way, t := args[0], scene.Trail{Color: scene.Blue} // a rule that runs for the moves may move the arguments
	b, err := boardToMark(r, "trail")
	if err == nil && len(args) > 1 {
		t.Color, err = readColor(args[1])
	}
	if err == nil {
		t.Cells, err = trailCells(r, b, way)
	}
	if err == nil {
		err = r.Work(int64(t.Length()))
	}
	if err != nil {
		return value.None(), err
	}
	return setMarks(r, r.Module.Marks.WithTrail(t))
}

func trailCells(r *run.Run, b worlds.Board, way value.Value) ([]world.Cell, error) {
	_, isSolution := value.As[*worlds.Solution](way)
	items, _ := way.Sequence()
	switch {
	case way == value.None():
		return nil, fault.New("trail needs cells or moves, not none").
			WithHint("path gives none where there is no way, and solution is none until solve has run")
	case isSolution, way.Is(value.KindString), len(items) > 0 && items[0].Is(value.KindString):
		return larrysWalk(r, b, way)
	case isOneCell(way):
		return nil, fault.New("trail needs a list of cells or of moves, not %s", value.Brief(way)).
			WithHint("put them in a list, as in trail([(0, 0), (2, 3)])")
	}
	return cellsToMark(r, "trail", b, way)
}

// larrysWalk returns the cells that Larry would walk by the moves, as the board's own rules take him.
func larrysWalk(r *run.Run, b worlds.Board, way value.Value) ([]world.Cell, error) {
	const useCells msg.Text = "give the cells instead, as in trail([(0, 0), (0, 1), (1, 1)])"
	if !b.World().Moves() {
		return nil, fault.New("trail draws moves as Larry's walk, but this board has no Larry").WithHint(useCells)
	}
	mover, moves, err := worlds.ReadMoves(r, b, "trail", way)
	if err != nil {
		return nil, err
	}
	if _, err := mover.Apply(r, moves); err != nil { // which names the first move that is not possible
		return nil, err
	}
	var cells []world.Cell
	for i := range moves.Len() {
		var frame scene.Frame
		if mover, frame, err = mover.Move(r, moves.Slice(i, i+1)); err != nil {
			return nil, err
		}
		if frame.Route != nil {
			cells = append(cells, frame.Route[min(len(cells), 1):]...)
		}
	}
	if len(cells) == 0 && moves.Len() > 0 {
		return nil, fault.New("trail draws moves as Larry's walk, but these moves take no Larry anywhere").WithHint(useCells)
	}
	return cells, nil
}

func wipe(r *run.Run, _ []value.Value) (value.Value, error) {
	return setMarks(r, r.Module.Marks.Wiped())
}
