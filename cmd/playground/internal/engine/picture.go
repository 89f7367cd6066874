package engine

import (
	"context"
	"encoding/binary"
	"image"
	"image/draw"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// View is whose frames are meant: the timeline's, which is the default, or the one of the game or of the draft.
type View string

func (View) values() []string { return []string{"timeline", "game", "draft"} }

func (s *stage) framesOf(view View) []frame {
	switch {
	case view == "game" && s.game != nil:
		return []frame{{Frame: s.game.Position().Frame}}
	case view == "draft" && s.drafted != nil:
		return []frame{{Frame: scene.Frame{Board: s.drafted}}}
	case view == "game" || view == "draft":
		return nil
	}
	return s.film().frames
}

// PictureRequest asks for a frame, to fit so many of the screen's pixels.
type PictureRequest struct {
	View   View `json:"view"`
	Frame  int  `json:"frame"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Letter int  `json:"letter"` // the least height of the rulers' numbers
	AsText bool `json:"asText"`
}

// Picture is a frame, as a drawing or as text.
type Picture struct {
	Kind    string   `json:"kind"`
	Rows    int      `json:"rows"`
	Cols    int      `json:"cols"`
	Caption string   `json:"caption"`
	Line    int      `json:"line"` // of the statement that made it, or 0
	Drawing *Drawing `json:"drawing,omitempty"`
	Text    string   `json:"text,omitempty"`
}

// Drawing is a render.DisplayList in the form that is quickest to hand to a canvas.
type Drawing struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Area   Box     `json:"area"`
	Boxes  []Box   `json:"boxes"`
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

// Label is a render.Label.
type Label struct {
	Text  string `json:"text"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Size  int    `json:"size"`
	Color string `json:"color"`
	Ends  bool   `json:"ends,omitempty"`
}

// Dots is an image, of four bytes a pixel.
type Dots struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Pixels []byte `json:"pixels"`
}

// Layer is a render.Layer. Its places are little-endian numbers of 16 bits.
type Layer struct {
	Key    string  `json:"key"`
	Size   int     `json:"size"`
	Shapes []Shape `json:"shapes"`
	At     []byte  `json:"at"`
	Labels []Label `json:"labels"`
	Lines  []byte  `json:"lines"`
	Color  string  `json:"color"`
}

// Shape is a render.Shape.
type Shape struct {
	Color string `json:"color"`
	Path  string `json:"path"`
}

// picture returns a frame, or nil if there is no such frame.
func (e *Engine) picture(ctx context.Context, r PictureRequest) (picture *Picture, err error) {
	const textColumns, textRows = 1000, 300
	frames := e.framesOf(r.View)
	if r.Frame < 0 || r.Frame >= len(frames) {
		return nil, nil
	}
	f := frames[r.Frame]
	f.Frame = f.In(e.language)
	picture = &Picture{Kind: f.Board.Kind(), Rows: f.Board.Rows(), Cols: f.Board.Cols(), Caption: f.CaptionText(), Line: f.line}
	if r.AsText {
		f.Caption = msg.Message{}
		picture.Text = render.Text(f.Frame, render.TextStyle{Width: textColumns, Height: textRows})
		return picture, nil
	}
	// Even a board of one cell leaves room round it. The numbers of the rulers are a sixth of the largest cell allowed.
	maxCell := min(max(r.Width, r.Height)/6, r.Width/picture.Cols, r.Height/picture.Rows)
	picture.Drawing, err = sketch(ctx, f.Frame, r.Width, r.Height, max(maxCell, 6*r.Letter))
	return picture, err
}

func sketch(ctx context.Context, f scene.Frame, width, height, maxCell int) (*Drawing, error) {
	list, err := render.Sketch(ctx, f, width, height, maxCell)
	if err != nil {
		return nil, err
	}
	d := &Drawing{Width: list.Size.X, Height: list.Size.Y, Area: boxOf(list.Area, ""), Rulers: labelsOf(list.Rulers), Layers: layersOf(list.Layers)}
	for _, box := range list.Boxes {
		d.Boxes = append(d.Boxes, boxOf(box.Rect, box.Color))
	}
	if list.Dots != nil {
		pixels := image.NewRGBA(list.Dots.Rect)
		draw.Draw(pixels, pixels.Rect, list.Dots, pixels.Rect.Min, draw.Src)
		d.Dots = &Dots{pixels.Rect.Dx(), pixels.Rect.Dy(), pixels.Pix}
	}
	return d, nil
}

func boxOf(r image.Rectangle, color string) Box { return Box{r.Min.X, r.Min.Y, r.Dx(), r.Dy(), color} }

func labelsOf(labels []render.Label) (all []Label) {
	for _, label := range labels {
		all = append(all, Label(label))
	}
	return all
}

func layersOf(layers []render.Layer) (all []Layer) {
	for _, l := range layers {
		layer := Layer{Key: l.Key, Size: l.Size, At: packed(l.At), Labels: labelsOf(l.Labels), Lines: packed(l.Lines), Color: l.Color}
		for _, shape := range l.Shapes {
			layer.Shapes = append(layer.Shapes, Shape(shape))
		}
		all = append(all, layer)
	}
	return all
}

func packed(numbers []int32) []byte {
	data := make([]byte, 0, 2*len(numbers))
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}
