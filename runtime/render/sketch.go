package render

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// still returns the drawing of a frame that has a page to itself.
func still(ctx context.Context, f scene.Frame) (*drawing, error) {
	frames := []scene.Frame{f}
	p := newPage(format{cell: 144, side: 1200, maxSide: 3200}, frames).withCaptions(frames)
	d := new(drawing)
	return d, d.sketch(ctx, p, f)
}

// sketch makes the drawing show a frame.
func (d *drawing) sketch(ctx context.Context, p page, f scene.Frame) error {
	d.reset(p, f.Board)
	crossed, err := d.sketchTrails(ctx, f)
	switch {
	case err != nil:
	case d.cell == 0:
		err = d.sketchOverview(ctx, f)
	default:
		err = d.sketchCells(ctx, f, crossed)
	}
	d.sketchLabels(f, crossed)
	return err
}

// sketchCells draws a board whose cells have room for figures.
func (d *drawing) sketchCells(ctx context.Context, f scene.Frame, crossed crossings) error {
	for c, color := range f.Marks.Paint() {
		if d.holds(c) {
			d.add(paintFigure, d.stampOn(c, look{paintFigure, color}, d.cell, inscription{}))
		}
	}
	d.sketchRoute(f)
	for _, c := range f.Marked {
		switch piece := f.Board.At(c); {
		case d.tiled && piece.Figure != scene.Tile: // a marked blank would look like a tile
		case d.tiled:
			d.put(tileMarkFigure, c, d.cell)
		case floorColor(f, c, piece) != scene.NoColor || piece.Has(scene.Water):
			d.put(outlineFigure, c, d.cell)
		default:
			d.put(markFigure, c, d.cell)
		}
	}
	for _, c := range f.Crashes {
		d.put(crashFigure, c, d.cell)
	}
	err := eachPiece(ctx, f.Board, func(c world.Cell, piece scene.Piece) {
		d.sketchPiece(f.Board, c, piece, f.Marks.PaintAt(c), crossed)
	})
	d.makeRareThingsVisible()
	return err
}

// floorColor returns a cell's paint or, without any, the colour of the piece's own floor.
func floorColor(f scene.Frame, c world.Cell, piece scene.Piece) scene.Color {
	return cmp.Or(f.Marks.PaintAt(c), piece.Floor)
}

// sketchPiece draws a piece's figures from the bottom up, each in a higher layer than the last. The board may be nil for a piece alone.
func (d *drawing) sketchPiece(b scene.Board, c world.Cell, piece scene.Piece, paint scene.Color, crossed crossings) {
	if piece.Floor != scene.NoColor && paint == scene.NoColor {
		d.add(paintFigure, d.stampOn(c, look{paintFigure, piece.Floor}, d.cell, inscription{}))
	}
	under := look{paintFigure, cmp.Or(paint, piece.Floor)}
	layers, layer := piece.Layers(), noFigure
	for i := len(layers) - 1; i >= 0; i-- {
		if layers[i].Figure == scene.Empty {
			continue
		}
		l := lookOf(piece, layers[i], paint)
		if l.figure == noFigure {
			continue
		}
		s := d.stampOn(c, l, d.cell, inscriptionOf(piece, l, under))
		layer = max(layer+1, l.figure)
		switch {
		case l.figure == blockFigure:
			d.sketchBlock(b, c, piece, l.color)
			under, layer = l, blockFigure
			continue
		case l.figure == symbolFigure && under.figure == blockFigure:
			at, ok := d.nameOnBlock(b, c, piece)
			if !ok {
				continue
			}
			s.x, s.y = int32(at.X), int32(at.Y-d.cell/36) // the face lies a little above the cell's centre
		case l.figure == symbolFigure:
			s = d.symbol(c, s, under, crossed)
		}
		d.add(layer, s)
		under = l
	}
}

// inscriptionOf returns what is written on one of a piece's figures, which lies on another.
func inscriptionOf(piece scene.Piece, l, under look) inscription {
	switch l.figure {
	case tileFigure, settledTileFigure:
		number := inscription{text: strconv.Itoa(piece.Number), textColor: l.body().textColor()}
		if l == (look{figure: settledTileFigure}) {
			number.textColor = paper
		}
		return number
	case symbolFigure:
		text := inscription{text: oneLine(piece.Text), fallback: oneLine(piece.Glyph), textColor: l.body()}
		if l.color == scene.NoColor && under != (look{figure: paintFigure}) {
			text.textColor = under.body().textColor()
		}
		return text
	}
	return inscription{}
}

// symbol makes the stamp of a character or a number legible. A lone character is
// drawn large, one that lies on a line or a thing gets a disc or a tag, and one too small to read becomes a dot.
func (d *drawing) symbol(c world.Cell, s stamp, under look, crossed crossings) stamp {
	switch station, isCrossed := crossed.station(c, s); {
	case under.figure == doorFigure || under.figure == boxFigure:
		s.look, s.textColor = look{figure: discFigure}, s.body()
		s.size = s.size * 3 / 4
	case under.isThing():
		s.look, s.textColor = look{figure: tagFigure}, s.body()
		s.x, s.y = s.x+s.size*28/100, s.y-s.size*31/100
	case isCrossed:
		s = station
	case utf8.RuneCountInString(s.text) == 1 && !isNumber(s.text):
		s.size = s.size * 3 / 2
	}
	if _, legible := s.textLine(); !legible {
		s.sprite, s.inscription = sprite{look{discFigure, dotColor(s.color, s.text)}, int32(d.cell)}, inscription{}
	}
	return s
}

func isNumber(text string) bool {
	return text[0] == '-' && len(text) > 1 || '0' <= text[0] && text[0] <= '9'
}

// dotColor returns the colour of a symbol that is too small to read: its own, or one by which it differs from most others.
func dotColor(own scene.Color, text string) scene.Color {
	if own != scene.NoColor {
		return own
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	return scene.Red + scene.Color(last%rune(scene.Grey))
}

// makeRareThingsVisible puts a halo round the landmarks among small cells, if they
// are few. Among tiny cells it also draws them, and the pickups, larger than their cells.
func (d *drawing) makeRareThingsVisible() {
	if !d.hasSmallCells() {
		return
	}
	var landmarks, pickups []*stamp
	for _, l := range d.layers[targetFigure:] {
		for i := range l.stamps {
			if s := &l.stamps[i]; s.isLandmark() {
				landmarks = append(landmarks, s)
			} else if s.isPickup() {
				pickups = append(pickups, s)
			}
		}
	}
	if len(landmarks) > maxLandmarks {
		landmarks = nil
	}
	for _, s := range landmarks {
		d.add(haloFigure, stamp{sprite: sprite{look{figure: haloFigure}, int32(d.longSide() / 22)}, x: s.x, y: s.y})
	}
	if !d.hasTinyCells() {
		return
	}
	for _, s := range landmarks {
		s.size = int32(d.longSide() / 32)
	}
	for _, s := range pickups {
		s.size = max(s.size, int32(d.thingSize(len(pickups))))
	}
}

// maxLandmarks is how many landmarks can stand out. If there are more, they are drawn as other things are.
const maxLandmarks = 12

// thingRoom is how many pixels the things that are drawn larger than their cells may cover.
func (s *placement) thingRoom() int { return s.area.Dx() * s.area.Dy() / 8 }

// thingSize is the size in pixels for so many things that are drawn larger than their cells.
func (s *placement) thingSize(count int) int {
	return min(s.longSide()/60, int(math.Sqrt(float64(s.thingRoom()/(count+1))))) &^ 1
}

// sketchLabels writes each label in the middle of its cell, or on a tag where a figure stands there.
// Labels too small to read are left out, unless every frame has so few that each can have a tag larger than its cell.
func (d *drawing) sketchLabels(f scene.Frame, crossed crossings) {
	const mostEnlarged = 40
	areFew := d.mostLabels <= mostEnlarged
	if _, largest := symbolFigure.lettering(1); !areFew && math.Round(largest*float64(d.cell)/100) < leastTextSize {
		return
	}
	for c, text := range f.Marks.Labels() {
		if !d.holds(c) {
			continue
		}
		text = oneLine(text)
		tag := d.stampOn(c, look{figure: tagFor(style.Width(text))}, d.cell, inscription{text: text, textColor: charcoal})
		s, piece := tag, f.Board.At(c)
		station, isCrossed := crossed.station(c, tag)
		top := lookOf(piece, piece.Layers()[0], f.Marks.PaintAt(c))
		if top.figure == noFigure && !d.tiled {
			top = look{paintFigure, floorColor(f, c, piece)}
		}
		switch isBare := top.figure == paintFigure || top.figure == solidFigure; {
		case isBare && !isCrossed:
			s.look, s.textColor = look{figure: symbolFigure}, top.body().textColor()
		case isBare:
			if style.Width(text) <= 3 { // a longer text keeps its tag, in the middle
				s = station
			}
		default: // the tag keeps to the cell's lower right corner
			s.x += int32(float64(d.cell) * (49 - tagHalfWidth(s.figure)) / 100)
			s.y += int32(d.cell * 32 / 100)
		}
		_, legible := s.textLine()
		if areFew && (!legible || d.hasTinyCells()) {
			s = tag
			s.size = int32(max(d.cell, d.longSide()/14, 40))
			s.y -= s.size*3/8 + int32(d.cell)/2 // it stands above its cell, and above a thing drawn as large as itself
			_, legible = s.textLine()
		}
		if legible {
			d.add(labelLayer, s)
		}
	}
}

// eachPiece visits each cell that has something to draw, in reading order.
func eachPiece(ctx context.Context, b scene.Board, visit func(world.Cell, scene.Piece)) error {
	rows, cols := b.Rows(), b.Cols()
	// A picture of one byte a cell shows which cells are empty far faster than At does.
	empty, picture := scene.LayoutOf(b).Empty, ""
	if empty != 0 {
		picture = b.String()
	}
	canSkip := len(picture) == rows*(cols+1)-1
	for row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		for col := range cols {
			if canSkip && picture[row*(cols+1)+col] == empty {
				continue
			}
			c := world.Cell{Row: row, Col: col}
			if piece := b.At(c); piece.Figure != scene.Empty || piece.Floor != scene.NoColor {
				visit(c, piece)
			}
		}
	}
	return nil
}
