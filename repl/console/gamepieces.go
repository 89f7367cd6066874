package console

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file moves a game's pieces: the player chooses one, and pushes it by an arrow or a drag.

// Chosen returns the piece that Push would move, or nil if the position has no Pieces.
func (g *Game) Chosen() *interp.Piece {
	if pieces := g.Position().Pieces; len(pieces) > 0 {
		return &pieces[g.chosen]
	}
	return nil
}

// Choose chooses the piece on a cell, and reports whether there is one that can move.
func (g *Game) Choose(cell world.Cell) bool {
	i := slices.IndexFunc(g.Position().Pieces, func(p interp.Piece) bool { return slices.Contains(p.Cells, cell) })
	if i >= 0 {
		g.chosen = i
	}
	return i >= 0
}

// ChooseNext chooses the next piece that can move, for a step of 1, or the one before, for -1.
func (g *Game) ChooseNext(step int) {
	if count := len(g.Position().Pieces); count > 0 {
		g.chosen = (g.chosen + count + step) % count
	}
}

// Push moves the chosen piece in a direction, as near to so many cells as its moves allow. Where one move
// may go several cells, pushes of a piece in a row count as the one move that they amount to. Otherwise
// no player with only the arrows could reach the optimum.
func (g *Game) Push(ctx context.Context, dir world.Dir, distance int) (message string, err error) {
	piece := g.Chosen()
	if piece == nil || g.Position().Solved {
		return "", nil
	}
	move, ok := piece.Push(dir, distance)
	if !ok {
		return g.console.say("%s can only go %s", piece.String(), piece.Ways()), nil
	}
	next, err := g.Move(ctx, g.Position(), move)
	if err != nil {
		return g.asMessage(ctx, err)
	}
	if last := g.now().move; move.Distance > 0 && last.Distance > 0 {
		before := g.turns[len(g.turns)-2].Position
		if next.SameBoard(before) {
			return g.Undo(), nil
		}
		if whole, end, ok := g.inOneMove(ctx, before, last, next); ok {
			g.turns, move, next = g.turns[:len(g.turns)-1], whole, end
		}
	}
	g.add(move, next)
	return "", nil
}

// inOneMove looks among the moves of the piece that made first for one that leads from a position straight to another, at no greater cost.
func (r *round) inOneMove(ctx context.Context, from interp.Position, first interp.Move, to interp.Position) (interp.Move, interp.Position, bool) {
	if i := pieceOf(from, first); i >= 0 {
		for _, move := range from.Pieces[i].Moves {
			if end, err := r.Move(ctx, from, move); err == nil && end.SameBoard(to) && end.Cost <= to.Cost {
				return move, end, true
			}
		}
	}
	return first, to, false
}

// pieceOf returns which of a position's pieces has a move, or -1.
func pieceOf(p interp.Position, move interp.Move) int {
	return slices.IndexFunc(p.Pieces, func(piece interp.Piece) bool { return slices.ContainsFunc(piece.Moves, move.Is) })
}

// pieceAfter returns which piece to choose after a move: the one that has moved if it
// can go on, or else the one nearest to where that went. Without pieces it is 0.
func pieceAfter(from interp.Position, move interp.Move, next interp.Position) (nearest int) {
	i := pieceOf(from, move)
	if i < 0 {
		return 0
	}
	moved, goal := from.Pieces[i], from.Pieces[i].Cells[0]
	if move.IsCell && moved.Name == "" {
		goal = move.Cell
	}
	distance := func(p interp.Piece) int {
		rows, cols := p.Cells[0].Row-goal.Row, p.Cells[0].Col-goal.Col
		if p.Name != "" && p.Name == moved.Name {
			return -1
		}
		return rows*rows + cols*cols
	}
	for j, piece := range next.Pieces {
		if distance(piece) < distance(next.Pieces[nearest]) {
			nearest = j
		}
	}
	return nearest
}
