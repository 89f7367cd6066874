package interp

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/world"
)

// Piece is what a player chooses and then pushes, in a world whose moves are (piece, direction) or
// (piece, direction, cells). There the piece is a cell, or the character or int that its cells hold.
type Piece struct {
	Name  string // that character or int; empty if the moves name its cell
	Cells []world.Cell
	Moves []Move // the legal ones
}

// String returns the piece as its moves name it.
func (p Piece) String() string { return cmp.Or(p.Name, p.Cells[0].String()) }

// Push returns the piece's move in a direction that comes nearest to a distance. Ok is false if it has none that way.
func (p Piece) Push(dir world.Dir, distance int) (nearest Move, ok bool) {
	miss := func(m Move) int { return max(m.Distance-distance, distance-m.Distance) }
	for _, move := range p.Moves {
		if move.Dir == dir && (!ok || miss(move) < miss(nearest)) {
			nearest, ok = move, true
		}
	}
	return nearest, ok
}

// Ways lists the directions in which the piece can go.
func (p Piece) Ways() msg.Message {
	var ways []msg.Message
	for dir := range world.DownRight + 1 {
		if _, ok := p.Push(dir, 1); ok {
			ways = append(ways, worlds.DirectionLabel(dir))
		}
	}
	return msg.Or(ways)
}

// piecesOf returns the pieces of the legal moves, and describes those moves as theirs. If any move is no piece's, there are none.
func piecesOf(a *value.Account, b worlds.Board, legal []Move) (pieces []Piece, err error) {
	pushes := make([]worlds.Push, len(legal))
	for i, move := range legal {
		var ok bool
		if pushes[i], ok, err = worlds.PushOf(a, b, move.move.At(0)); !ok || err != nil {
			return nil, err
		}
	}
	byFirstCell := map[world.Cell]Piece{}
	for i, push := range pushes {
		piece := Piece{push.Name, push.Cells, byFirstCell[push.Cells[0]].Moves}
		move, way := &legal[i], worlds.DirectionLabel(push.Dir)
		move.Dir, move.IsDir, move.Distance, move.Label = push.Dir, true, push.Distance, msg.New("move %s %s", piece.String(), way)
		if push.Distance > 1 {
			move.Label = msg.Plural(push.Distance, "move %s %s by %d cell", "move %s %s by %d cells", piece.String(), way, push.Distance)
		}
		piece.Moves = append(piece.Moves, *move)
		byFirstCell[push.Cells[0]] = piece
	}
	return slices.SortedFunc(maps.Values(byFirstCell), func(p, q Piece) int {
		return cmp.Or(p.Cells[0].Row-q.Cells[0].Row, p.Cells[0].Col-q.Cells[0].Col)
	}), nil
}
