package render

import (
	"context"
	"image"
	"image/draw"
	"slices"
	"sync"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Drawing is a frame, without its caption and on no background, for a canvas to paint in the order of the
// fields. Places are in pixels, and colours are written #rrggbb. The page gets it as JSON.
type Drawing struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Area   Box     `json:"area"`  // the cells, which share it evenly
	Boxes  []Box   `json:"boxes"` // the empty board
	Rulers []Label `json:"rulers"`
	Dots   *Dots   `json:"dots,omitempty"`
	Layers []Layer `json:"layers"`
}

// Box is a rectangle.
type Box struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Color  string `json:"color"`
}

// Label is a line of text. It stands on Y, and has its middle at X, or its end if Ends is set.
type Label struct {
	Text  string `json:"text"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Size  int    `json:"size"`
	Color string `json:"color"`
	Ends  bool   `json:"ends,omitempty"`
}

// Dots is an image, of four bytes a pixel, to stretch over the Area without smoothing.
type Dots struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Pixels []byte `json:"pixels"`
}

// Layer is one look in many places. It is either a sprite, with the text on its copies, or lines.
// Its places are little-endian numbers of 16 bits.
type Layer struct {
	Key    string  `json:"key"`    // the same in every frame for the same Shapes, so a bitmap of them may be kept by it
	Size   int     `json:"size"`   // a sprite's cell, out of which a route's step reaches by another; or the width of the lines
	Shapes []Shape `json:"shapes"` // round (0, 0); there may be none
	At     []byte  `json:"at"`     // x and y of each copy
	Labels []Label `json:"labels"`
	Lines  []byte  `json:"lines"` // x and y of the start, then of the end, of each; their ends are round
	Color  string  `json:"color"` // of the lines
}

// Shape is SVG path data, to fill by the nonzero rule.
type Shape struct {
	Color string `json:"color"`
	Path  string `json:"path"`
}

// spareDrawings lets one frame of an animation reuse the layers of the last.
var spareDrawings = sync.Pool{New: func() any { return new(drawing) }}

// Sketch returns the display list of a frame, as large as fits so many pixels. No cell is larger than maxCell.
func Sketch(ctx context.Context, f scene.Frame, width, height, maxCell int) (*Drawing, error) {
	d := spareDrawings.Get().(*drawing)
	defer spareDrawings.Put(d)
	if err := d.sketch(ctx, fittedPage(f, image.Pt(width, height), maxCell), f); err != nil {
		return nil, err
	}
	list := &Drawing{Width: d.size.X, Height: d.size.Y, Area: boxOf(d.area, ""), Layers: d.exportLayers()}
	for _, b := range d.boxes() {
		list.Boxes = append(list.Boxes, boxOf(b.Rectangle, b.hex()))
	}
	for _, l := range d.rulers() {
		list.Rulers = append(list.Rulers, l.export())
	}
	if d.dots != nil {
		pixels := image.NewRGBA(d.dots.Rect)
		draw.Draw(pixels, pixels.Rect, d.dots, pixels.Rect.Min, draw.Src)
		list.Dots = &Dots{pixels.Rect.Dx(), pixels.Rect.Dy(), pixels.Pix}
	}
	return list, nil
}

func boxOf(r image.Rectangle, color string) Box { return Box{r.Min.X, r.Min.Y, r.Dx(), r.Dy(), color} }

// SketchPiece draws one piece alone, on a square of floor of so many pixels, as a button shows it.
func SketchPiece(piece scene.Piece, size int) Drawing {
	d := drawing{placement: placement{boardSize: boardSize{1, 1}, area: image.Rect(0, 0, size, size), cell: size}}
	d.sketchPiece(nil, world.Cell{}, piece, scene.NoColor, nil)
	cell := boxOf(d.area, floor.hex())
	return Drawing{Width: size, Height: size, Area: cell, Boxes: []Box{cell}, Layers: d.exportLayers()}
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

// exportLayers groups the strokes of each layer by their colour and width, and its stamps by their sprite.
func (d *drawing) exportLayers() (layers []Layer) {
	for _, l := range d.layers {
		pens, sprites := map[stroke]int{}, map[sprite]int{}
		for _, s := range l.strokes {
			pen := stroke{width: s.width, rgb: s.rgb}
			i, known := pens[pen]
			if !known {
				i, pens[pen], layers = len(layers), len(layers), append(layers, Layer{Size: s.width, Color: s.hex()})
			}
			layers[i].Lines = appendWords(layers[i].Lines, s.from.X, s.from.Y, s.to.X, s.to.Y)
		}
		for _, s := range l.stamps {
			i, known := sprites[s.sprite]
			if !known {
				i, sprites[s.sprite], layers = len(layers), len(layers), append(layers, s.export())
			}
			layers[i].At = appendWords(layers[i].At, int(s.x), int(s.y))
			if text, ok := s.textLine(); ok {
				layers[i].Labels = append(layers[i].Labels, text.export())
			}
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
