package render

import (
	"image"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// joins reports whether a cell holds more of the block that a piece is part of.
func joins(b scene.Board, piece scene.Piece, c world.Cell) bool {
	return c.In(b.Rows(), b.Cols()) && b.At(c).Glyph == piece.Glyph
}

// sketchBlock draws one cell of a block, and joins it to those on its right and below. The board may be nil for a piece alone.
func (d *drawing) sketchBlock(b scene.Board, c world.Cell, piece scene.Piece, color scene.Color) {
	right, down := b != nil && joins(b, piece, c.Next(world.Right)), b != nil && joins(b, piece, c.Next(world.Down))
	spans := []figure{0}
	switch {
	case right && down && joins(b, piece, c.Next(world.DownRight)):
		spans[0] = slabRight | slabDown
	case right && down:
		spans = []figure{slabRight, slabDown}
	case right:
		spans[0] = slabRight
	case down:
		spans[0] = slabDown
	}
	for _, span := range spans {
		for _, part := range [...]figure{blockEdgeFigure, blockFigure} {
			d.add(part, d.stampOn(c, look{part + span, color}, d.cell, inscription{}))
		}
	}
}

// nameOnBlock returns where the character on a block is written. Only a cell at the block's top left
// has a place for it: the middle of the block if that is a rectangle, and else the cell's own.
func (d *drawing) nameOnBlock(b scene.Board, c world.Cell, piece scene.Piece) (at image.Point, ok bool) {
	if b == nil {
		return d.centre(c), true
	}
	if joins(b, piece, c.Next(world.Up)) || joins(b, piece, c.Next(world.Left)) {
		return at, false
	}
	end := func(from world.Cell, way world.Dir) world.Cell {
		for joins(b, piece, from.Next(way)) {
			from = from.Next(way)
		}
		return from
	}
	corner := end(end(c, world.Right), world.Down)
	if corner != end(end(c, world.Down), world.Right) || !joins(b, piece, world.Cell{Row: (c.Row + corner.Row) / 2, Col: (c.Col + corner.Col) / 2}) {
		corner = c
	}
	return d.centre(c).Add(d.centre(corner)).Div(2), true
}

// blockColor returns the colour of the block among a piece's figures.
func blockColor(piece scene.Piece) scene.Color {
	for _, layer := range piece.Layers() {
		if layer.Figure == scene.Block {
			return layer.Color
		}
	}
	return scene.NoColor
}
