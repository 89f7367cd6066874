package render

import (
	"fmt"
	"image"
	"strconv"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

type boardSize struct{ rows, cols int }

func sizeOf(b scene.Board) boardSize { return boardSize{b.Rows(), b.Cols()} }
func (s boardSize) String() string   { return fmt.Sprintf("%d x %d", s.rows, s.cols) }

// format says how large boards are drawn, in pixels.
type format struct {
	cell    int // the most that a cell takes
	side    int // what a board's longer side takes as a rule
	maxSide int // what it may grow to, to keep its cells legible
}

const (
	legibleCell = 32 // holds a number of four digits
	leastCell   = 8  // a smaller figure has no shape, so finer boards are drawn as dots
)

// pixels returns the size of a board's picture, and of a cell of it, or 0 if cells are only dots.
func (f format) pixels(s boardSize) (size image.Point, cell int) {
	long := max(s.rows, s.cols)
	// An even size puts the cell's centre on a whole pixel.
	cell = min(f.cell, max(f.side/long, min(legibleCell, f.maxSide/long))) &^ 1
	if cell >= leastCell {
		return image.Pt(s.cols*cell, s.rows*cell), cell
	}
	side := (f.side + f.maxSide) / 2
	if side > long {
		side -= side % long
	}
	thinnest := side / 50
	return image.Pt(max(thinnest, s.cols*side/long), max(thinnest, s.rows*side/long)), 0
}

// page is the size and the margins that all frames of a picture share.
type page struct {
	format
	size         image.Point
	stage        image.Rectangle // each board is centred in it
	textSize     int             // of the row and column numbers
	captionLines int
	mostLabels   int // that any of the frames has
}

// newPage returns a page that holds each of the frames' boards, but no caption yet.
func newPage(f format, frames []scene.Frame) page {
	var room image.Rectangle
	rows, labels := 0, 0
	for _, frame := range frames {
		size, _ := f.pixels(sizeOf(frame.Board))
		room, rows = room.Union(image.Rectangle{Max: size}), max(rows, frame.Board.Rows())
		labels = max(labels, frame.Marks.LabelCount())
	}
	p := page{format: f, mostLabels: labels, textSize: max(f.cell/6, max(room.Dx(), room.Dy())/46)}
	margin := image.Pt(p.textSize*(9+3*digits(rows-1))/5, p.textSize*12/5)
	p.stage = room.Add(margin)
	p.size = p.stage.Max.Add(image.Pt(margin.X, p.textSize*3/2))
	return p
}

// placement is where one board lies on a page.
type placement struct {
	page
	boardSize
	tiled bool
	area  image.Rectangle
	cell  int // 0 if the cells are only dots
}

func (p page) placement(b scene.Board) placement {
	size, cell := p.pixels(sizeOf(b))
	corner := p.stage.Min.Add(p.stage.Size().Sub(size).Div(2))
	return placement{p, sizeOf(b), scene.LayoutOf(b).Tiled, image.Rectangle{corner, corner.Add(size)}, cell}
}

// longSide returns how many pixels the board's longer side takes.
func (s *placement) longSide() int { return max(s.area.Dx(), s.area.Dy()) }

// hasSmallCells reports whether a cell is too small a part of the picture to catch the eye.
func (s *placement) hasSmallCells() bool { return max(s.rows, s.cols) > 40 }

// hasTinyCells reports whether a figure that keeps to its cell would be lost when the whole picture is in view.
func (s *placement) hasTinyCells() bool { return max(s.rows, s.cols) > 100 }

// pitch is how many pixels lie between the centres of neighbouring cells.
func (s *placement) pitch() float64 { return float64(s.longSide()) / float64(max(s.rows, s.cols)) }

func (s *placement) holds(c world.Cell) bool { return c.In(s.rows, s.cols) }

func (s *placement) centre(c world.Cell) image.Point {
	return s.area.Min.Add(image.Pt((2*c.Col+1)*s.area.Dx()/(2*s.cols), (2*c.Row+1)*s.area.Dy()/(2*s.rows)))
}

// box is a filled rectangle.
type box struct {
	rgb
	image.Rectangle
}

// boxes returns the empty board: its rim, its floor and the lines between its cells.
func (s *placement) boxes() []box {
	rim := max(2, s.textSize/6)
	if s.tiled {
		return []box{{slate, s.area.Inset(-max(rim, s.cell/16))}}
	}
	all := []box{{slate, s.area.Inset(-rim)}, {floor, s.area}}
	if s.cell == 0 {
		return all
	}
	a, thick := s.area, 1+s.cell/48
	for x := a.Min.X + s.cell - thick/2; x < a.Max.X-thick; x += s.cell {
		all = append(all, box{gridLine, image.Rect(x, a.Min.Y, x+thick, a.Max.Y)})
	}
	for y := a.Min.Y + s.cell - thick/2; y < a.Max.Y-thick; y += s.cell {
		all = append(all, box{gridLine, image.Rect(a.Min.X, y, a.Max.X, y+thick)})
	}
	return all
}

// textLine is a line of text.
type textLine struct {
	text string
	at   image.Point // the middle of a digit's height, halfway along the text or at its end
	ends bool        // whether at is the text's end
	size int
	rgb
	// fallback is written instead by a font that lacks one of the text's characters, unless it is empty.
	fallback string
}

// baseline is where the letters stand.
func (l textLine) baseline() int { return l.at.Y + (l.size*36+50)/100 }

// rulers returns the row and column numbers: all of them, or as many as have room.
func (s *placement) rulers() []textLine {
	var all []textLine
	size := float64(s.textSize)
	step := rulerStep(float64(s.area.Dx())/float64(s.cols), size*(0.6*float64(digits(s.cols-1))+0.9))
	for col := 0; col < s.cols; col += step {
		at := image.Pt(s.centre(world.Cell{Col: col}).X, s.area.Min.Y-s.textSize*6/5)
		all = append(all, textLine{text: strconv.Itoa(col), at: at, size: s.textSize, rgb: slate})
	}
	step = rulerStep(float64(s.area.Dy())/float64(s.rows), size*1.5)
	for row := 0; row < s.rows; row += step {
		at := image.Pt(s.area.Min.X-s.textSize*4/5, s.centre(world.Cell{Row: row}).Y)
		all = append(all, textLine{text: strconv.Itoa(row), at: at, ends: true, size: s.textSize, rgb: slate})
	}
	return all
}
