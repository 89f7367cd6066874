package render

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"

	"github.com/gridlang/gridlang/runtime/scene"
)

func writePNG(ctx context.Context, w io.Writer, f scene.Frame) error {
	d, err := still(ctx, f)
	if err != nil {
		return err
	}
	p, err := newPainter()
	if err != nil {
		return err
	}
	img := image.NewRGBA(image.Rectangle{Max: d.size})
	p.paint(img, d, f.Caption)
	return png.Encode(heedful{ctx, w}, img)
}

// painter turns drawings into pixels. It works out each sprite and letter once.
type painter struct {
	*typesetter
	sprites map[sprite]*image.RGBA
}

func newPainter() (*painter, error) {
	t, err := newTypesetter()
	return &painter{t, map[sprite]*image.RGBA{}}, err
}

func (p *painter) paint(img *image.RGBA, d *drawing, caption string) {
	for _, b := range append([]box{{paper, img.Rect}}, d.boxes()...) {
		draw.Draw(img, b.Rectangle, image.NewUniform(b.rgba()), image.Point{}, draw.Src)
	}
	if d.dots != nil {
		stretch(img, d.area, d.dots)
	}
	for _, stamps := range d.stamps {
		for _, s := range stamps {
			p.stamp(img, s)
		}
	}
	for _, l := range append(d.rulers(), d.caption(caption)...) {
		p.write(img, l)
	}
}

func (p *painter) stamp(img *image.RGBA, s stamp) {
	pixels := p.sprites[s.sprite]
	if pixels == nil {
		pixels = rasterize(s.shapes())
		p.sprites[s.sprite] = pixels
	}
	draw.Draw(img, pixels.Rect.Add(image.Pt(int(s.x), int(s.y))), pixels, pixels.Rect.Min, draw.Over)
	if l, ok := s.label(); ok {
		p.write(img, l)
	}
}

// rasterize paints the shapes on a clear image that just holds them.
func rasterize(ss shapes) *image.RGBA {
	var bounds image.Rectangle
	for _, s := range ss {
		for _, p := range s.outline {
			x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	img := image.NewRGBA(bounds)
	var r vector.Rasterizer
	for _, s := range ss.placed(1, float64(-bounds.Min.X), float64(-bounds.Min.Y)) {
		r.Reset(bounds.Dx(), bounds.Dy())
		r.MoveTo(float32(s.outline[0].x), float32(s.outline[0].y))
		for o := s.outline[1:]; len(o) > 0; o = o[3:] {
			r.CubeTo(float32(o[0].x), float32(o[0].y), float32(o[1].x), float32(o[1].y), float32(o[2].x), float32(o[2].y))
		}
		r.ClosePath()
		r.Draw(img, bounds, image.NewUniform(s.rgba()), image.Point{})
	}
	return img
}

// stretch copies the dots that are not transparent over an area, without smoothing.
func stretch(img *image.RGBA, area image.Rectangle, dots *image.Paletted) {
	var colors [256]color.RGBA
	for i, c := range dots.Palette {
		colors[i] = color.RGBAModel.Convert(c).(color.RGBA)
	}
	columns := make([]int, area.Dx())
	for x := range columns {
		columns[x] = x * dots.Rect.Dx() / area.Dx()
	}
	for y := range area.Dy() {
		row := dots.Pix[y*dots.Rect.Dy()/area.Dy()*dots.Stride:]
		for x, column := range columns {
			if c := colors[row[column]]; c.A != 0 {
				img.SetRGBA(area.Min.X+x, area.Min.Y+y, c)
			}
		}
	}
}
