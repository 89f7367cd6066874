package worlds

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// ControlsFor returns how a person plays a board, and whether some of its moves have no key.
func ControlsFor(b Board) (controls Controls, needsMenu bool) {
	kind := b.World()
	d := kind.declaration
	switch {
	case d == nil:
		return kind.Controls, false
	case !d.has(moveRule):
		return Controls{Keys: stepKeys, Help: msg.New("space: step")}, false
	}
	controls.Unsolve = msg.New("make a board that is not solved first, as with: grid %s { ... }", kind.Name)
	for _, group := range [...]struct {
		keys []Key
		help msg.Text
	}{{arrowKeys, "arrows: move"}, {diagonalKeys, "e r d f: diagonals"}} {
		keys := slices.DeleteFunc(slices.Clone(group.keys), func(key Key) bool {
			return d.has(movesRule) || !slices.ContainsFunc(d.moves, func(move value.Value) bool { return value.SameKey(move, value.String(key.Move)) })
		})
		if len(keys) > 0 {
			controls.Keys, controls.Help = append(controls.Keys, keys...), msg.Join("   ", controls.Help, msg.New(group.help))
		}
	}
	return controls, d.has(movesRule) || len(controls.Keys) < len(d.moves)
}

// OneDirection returns the move that a Key makes.
func OneDirection(word string) Moves {
	d, _ := moveword.Direction(word)
	return Moves{dirs: directions[d : d+1]}
}

// HasCosts reports whether the world's moves may cost something other than 1.
func (k *Kind) HasCosts() bool { return k.declaration != nil && k.declaration.has(costRule) }

// CostOf returns what one legal move costs on a board.
func CostOf(r *run.Run, b Board, move Moves) (int64, error) {
	declared, ok := b.(*declaredBoard)
	if !ok || !b.World().HasCosts() {
		return 1, nil
	}
	rs, err := rulesFor(r, declared, costRule, "a move")
	if err != nil {
		return 0, err
	}
	return rs.cost(declared, move.At(0))
}

// Target returns the cell that a person would point at to make one legal move:
// the one that the move names, or else the one that a piece goes to.
func Target(r *run.Run, b Mover, move Moves) (cell world.Cell, ok bool, err error) {
	_, frame, err := b.Move(r, move)
	if err != nil {
		return cell, false, err
	}
	named, notACell := CellOn(b, move.At(0))
	if route := frame.Route; route != nil {
		isOffset := named == world.Cell{Row: route[1].Row - route[0].Row, Col: route[1].Col - route[0].Col}
		if notACell != nil || isOffset || named != route[0] {
			return route[1], true, nil
		}
	}
	if d, isDirection := moveword.Direction(move.Text(0)); isDirection && b.Layout().Tiled && len(frame.Marked) == 1 {
		return frame.Marked[0].Next(d), true, nil // the tile that slides
	}
	return named, notACell == nil, nil
}

// Push is a move that takes one piece some way: (piece, direction), or (piece, direction, cells).
// The piece is a cell, or a character or an int that stands for all the cells which hold it.
type Push struct {
	Name     string // that character or int; empty for a cell
	Cells    []world.Cell
	Dir      world.Dir
	Distance int // 0 if the move does not say
}

// PushOf returns what a move pushes on a board. Ok is false if it is of another form.
func PushOf(a *value.Account, b Board, move value.Value) (p Push, ok bool, err error) {
	if !move.Is(value.KindTuple) {
		return p, false, nil
	}
	parts := move.Tuple()
	if len(parts) < 2 || len(parts) > 3 || !parts[1].Is(value.KindString) {
		return p, false, nil
	}
	if p.Dir, ok = moveword.Direction(parts[1].Str()); !ok {
		return p, false, nil
	}
	if len(parts) == 3 {
		if far := parts[2]; !far.IsInt() || far.Int() < 1 || far.Int() > int64(max(b.Rows(), b.Cols())) {
			return p, false, nil
		}
		p.Distance = int(parts[2].Int())
	}
	content, isContent := contentOf(parts[0])
	if !isContent {
		cell, notACell := CellOn(b, parts[0])
		p.Cells = []world.Cell{cell}
		return p, notACell == nil, nil
	}
	found, cols, err := find(a, value.Of(b), parts[0], nil, math.MaxInt32)
	for _, index := range found {
		p.Cells = append(p.Cells, world.Cell{Row: int(index) / cols, Col: int(index) % cols})
	}
	p.Name = content.String()
	return p, p.Cells != nil, err
}
