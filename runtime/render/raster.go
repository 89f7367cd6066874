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
	p := newRasterizer()
	f = p.legible(f)
	d, err := still(ctx, f)
	if err != nil {
		return err
	}
	img := image.NewRGBA(image.Rectangle{Max: d.size})
	if err := p.paint(ctx, img, d, f.CaptionText()); err != nil {
		return err
	}
	return png.Encode(cancelWriter{ctx, w}, img)
}

// rasterizer turns drawings into pixels. It works out each sprite and letter once.
type rasterizer struct {
	*typesetter
	sprites map[sprite]*image.RGBA
}

func newRasterizer() *rasterizer { return &rasterizer{newTypesetter(), map[sprite]*image.RGBA{}} }

// paint draws as much of the drawing as lies in the image, which may be a part of the page.
func (p *rasterizer) paint(ctx context.Context, img *image.RGBA, d *drawing, caption string) error {
	for _, b := range append([]box{{paper, img.Rect}}, d.boxes()...) {
		draw.Draw(img, b.Rectangle, image.NewUniform(b.rgba()), image.Point{}, draw.Src)
	}
	if d.dots != nil {
		stretch(img, d.area, d.dots)
	}
	for _, l := range d.layers {
		for _, s := range l.strokes {
			if err := ctx.Err(); err != nil {
				return err
			}
			s.paint(img)
		}
		for _, s := range l.stamps {
			if s.bounds().Overlaps(img.Rect) {
				p.stamp(img, s)
			}
		}
	}
	for _, l := range append(d.rulers(), d.caption(caption)...) {
		p.write(img, l)
	}
	return nil
}

// paint covers each pixel by as much as its centre lies inside the stroke. It
// looks only at the pixels near the line, so a long diagonal costs no more than its length.
func (s stroke) paint(img *image.RGBA) {
	from, way := pointAt(s.from), pointAt(s.to.Sub(s.from))
	radius, squared := float64(s.width)/2+0.5, max(1, way.dot(way))
	bounds := s.bounds().Intersect(img.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		left, right := bounds.Min.X, bounds.Max.X
		if way.y != 0 {
			crossing, reach := from.x+way.x*(float64(y)+0.5-from.y)/way.y, radius*way.length()/math.Abs(way.y)
			left, right = max(left, int(crossing-reach)-1), min(right, int(crossing+reach)+1)
		}
		for x := left; x < right; x++ {
			p := point{float64(x) + 0.5, float64(y) + 0.5}.minus(from)
			off := p.minus(way.times(min(max(p.dot(way)/squared, 0), 1)))
			if cover := radius - math.Sqrt(off.dot(off)); cover > 0 {
				img.SetRGBA(x, y, rgbOf(img.RGBAAt(x, y)).blend(s.rgb, int(min(cover, 1)*255), 255).rgba())
			}
		}
	}
}

func (p *rasterizer) stamp(img *image.RGBA, s stamp) {
	pixels := p.sprites[s.sprite]
	if pixels == nil {
		pixels = rasterize(s.shapes())
		p.sprites[s.sprite] = pixels
	}
	draw.Draw(img, pixels.Rect.Add(image.Pt(int(s.x), int(s.y))), pixels, pixels.Rect.Min, draw.Over)
	if l, ok := s.textLine(); ok {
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
