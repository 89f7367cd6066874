package render

import (
	"context"
	"image"
	"slices"
	"sync"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// DisplayList is a frame, without its caption and on no background, for a
// canvas to paint in the order of the fields. Places are in pixels, and colours are written #rrggbb.
type DisplayList struct {
	Size   image.Point
	Area   image.Rectangle // the cells, which share it evenly
	Boxes  []Box           // the empty board
	Rulers []Label
	Dots   *image.Paletted // to stretch over Area without smoothing; may be nil
	Layers []Layer
}

// Box is a filled rectangle.
type Box struct {
	Rect  image.Rectangle
	Color string
}

// Label is a line of text. It stands on Y, and has its middle at X, or its end if Ends is set.
type Label struct {
	Text       string
	X, Y, Size int
	Color      string
	Ends       bool
}

// Layer is one look in many places. It is either a sprite, with the text on its copies, or lines.
type Layer struct {
	Key    string  // the same in every frame for the same Shapes, so a bitmap of them may be kept by it
	Size   int     // a sprite's cell, out of which a route's step reaches by another; or the width of the lines
	Shapes []Shape // round (0, 0); there may be none
	At     []int32 // x and y of each copy
	Labels []Label

	Lines []int32 // x and y of the start, then of the end, of each; their ends are round
	Color string  // of the lines
}

// Shape is SVG path data, to fill by the nonzero rule.
type Shape struct{ Color, Path string }

// spareDrawings lets one frame of an animation reuse the layers of the last.
var spareDrawings = sync.Pool{New: func() any { return new(drawing) }}

// Sketch returns the display list of a frame, as large as fits so many pixels. No cell is larger than maxCell.
func Sketch(ctx context.Context, f scene.Frame, width, height, maxCell int) (*DisplayList, error) {
	d := spareDrawings.Get().(*drawing)
	defer spareDrawings.Put(d)
	if err := d.sketch(ctx, fittedPage(f, image.Pt(width, height), maxCell), f); err != nil {
		return nil, err
	}
	list := &DisplayList{Size: d.size, Area: d.area, Dots: d.dots}
	for _, b := range d.boxes() {
		list.Boxes = append(list.Boxes, Box{b.Rectangle, b.hex()})
	}
	for _, l := range d.rulers() {
		list.Rulers = append(list.Rulers, l.export())
	}
	for _, l := range d.layers {
		list.Layers = append(list.Layers, l.export()...)
	}
	return list, nil
}

// SketchPiece returns the layers of one piece alone, in a square of so many pixels, as a button shows it.
func SketchPiece(piece scene.Piece, size int) []Layer {
	d := drawing{placement: placement{boardSize: boardSize{1, 1}, area: image.Rect(0, 0, size, size), cell: size}}
	d.sketchPiece(nil, world.Cell{}, piece, scene.NoColor, nil)
	var layers []Layer
	for _, l := range d.layers {
		layers = append(layers, l.export()...)
	}
	return layers
}

// fittedPage returns the largest page for a frame that fits the room, margins and all.
func fittedPage(f scene.Frame, room image.Point, maxCell int) page {
	const leastSide = 50
	for side := max(room.X, room.Y, leastSide); ; side -= 1 + side/100 {
		p := newPage(format{cell: max(maxCell, leastCell), side: side, maxSide: side}, []scene.Frame{f})
		if p.size.X <= room.X && p.size.Y <= room.Y || side <= leastSide {
			return p
		}
	}
}

func (l textLine) export() Label {
	return Label{l.text, l.at.X, l.baseline(), l.size, l.hex(), l.ends}
}

// export groups the layer's strokes by their colour and width, and its stamps by their sprite.
func (l layer) export() []Layer {
	var layers []Layer
	pens, sprites := map[stroke]int{}, map[sprite]int{}
	for _, s := range l.strokes {
		pen := stroke{width: s.width, rgb: s.rgb}
		i, known := pens[pen]
		if !known {
			i, pens[pen], layers = len(layers), len(layers), append(layers, Layer{Size: s.width, Color: s.hex()})
		}
		layers[i].Lines = append(layers[i].Lines, int32(s.from.X), int32(s.from.Y), int32(s.to.X), int32(s.to.Y))
	}
	for _, s := range l.stamps {
		i, known := sprites[s.sprite]
		if !known {
			i, sprites[s.sprite], layers = len(layers), len(layers), append(layers, s.export())
		}
		layers[i].At = append(layers[i].At, s.x, s.y)
		if text, ok := s.textLine(); ok {
			layers[i].Labels = append(layers[i].Labels, text.export())
		}
	}
	return layers
}

// exportedShapes keeps each sprite's []Shape, since writing out their numbers takes longer than all else in a small frame.
var exportedShapes sync.Map

func (s sprite) export() Layer {
	shapes, known := exportedShapes.Load(s)
	if !known {
		var all []Shape
		for _, shape := range s.shapes() {
			all = append(all, Shape{shape.hex(), shape.svgPath()})
		}
		shapes, _ = exportedShapes.LoadOrStore(s, slices.Clip(all))
	}
	return Layer{Key: s.svgID(), Size: int(s.size), Shapes: shapes.([]Shape)}
}
