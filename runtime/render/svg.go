package render

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"io"
	"math"
	"strings"

	"github.com/gridlang/gridlang/runtime/scene"
)

func writeSVG(ctx context.Context, w io.Writer, f scene.Frame) error {
	d, err := still(ctx, f)
	if err != nil {
		return err
	}
	// The writer keeps its first error for Flush.
	out := bufio.NewWriter(cancelWriter{ctx, w})
	fmt.Fprint(out, d.svgStart(), d.svgBoard(), d.svgDots())
	defined := map[sprite]bool{}
	for _, l := range d.layers {
		for _, s := range l.strokes {
			fmt.Fprint(out, s.svg())
		}
		for _, s := range l.stamps {
			if !defined[s.sprite] {
				defined[s.sprite] = true
				fmt.Fprint(out, s.svgDefinition())
			}
			fmt.Fprint(out, s.svg())
		}
	}
	for _, line := range d.caption(f.CaptionText()) {
		fmt.Fprint(out, line.svg())
	}
	fmt.Fprint(out, "</svg>\n")
	return out.Flush()
}

// hex returns a colour as SVG and CSS write it.
func (c rgb) hex() string { return fmt.Sprintf("#%06x", uint32(c)) }

// svgStart opens the picture. Its pixels are half the page's, which suits a screen.
func (p page) svgStart() string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%g" height="%g" viewBox="0 0 %d %d" text-anchor="middle"`+
		` font-family="'Segoe UI', Helvetica, Arial, sans-serif" font-weight="600">`+"\n"+
		`<rect width="%[3]d" height="%[4]d" fill="%[5]s"/>`+"\n",
		float64(p.size.X)/2, float64(p.size.Y)/2, p.size.X, p.size.Y, paper.hex())
}

// svgBoard draws the empty board and its rulers.
func (s *placement) svgBoard() string {
	var b strings.Builder
	for _, r := range s.boxes() {
		fmt.Fprintf(&b, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), r.hex())
	}
	for _, l := range s.rulers() {
		b.WriteString(l.svg())
	}
	return b.String()
}

func (d *drawing) svgDots() string {
	if d.dots == nil {
		return ""
	}
	var data bytes.Buffer
	_ = png.Encode(&data, d.dots) // it has a size and at most 256 colours, and the buffer takes all
	return fmt.Sprintf(`<image x="%d" y="%d" width="%d" height="%d" preserveAspectRatio="none" style="image-rendering:pixelated"`+
		` xlink:href="data:image/png;base64,%s"/>`+"\n",
		d.area.Min.X, d.area.Min.Y, d.area.Dx(), d.area.Dy(), base64.StdEncoding.EncodeToString(data.Bytes()))
}

func (l textLine) svg() string {
	anchor := ""
	if l.ends {
		anchor = ` text-anchor="end"`
	}
	return fmt.Sprintf(`<text x="%d" y="%d" font-size="%d" fill="%s"%s>%s</text>`+"\n",
		l.at.X, l.baseline(), l.size, l.hex(), anchor, html.EscapeString(l.text))
}

func (s sprite) svgID() string { return fmt.Sprintf("f%d-%d-%d", s.figure, s.color, s.size) }

func (s sprite) svgDefinition() string {
	var b strings.Builder
	fmt.Fprintf(&b, `<defs><g id="%s">`, s.svgID())
	for _, shape := range s.shapes() {
		fmt.Fprintf(&b, `<path fill="%s" d="%s"/>`, shape.hex(), shape.svgPath())
	}
	return b.String() + "</g></defs>\n"
}

func (o outline) svgPath() string {
	var b strings.Builder
	for i, p := range o {
		fmt.Fprintf(&b, "%c%g,%g", "MC "[min(i, 2)], math.Round(p.x*100)/100, math.Round(p.y*100)/100)
	}
	return b.String() + "Z"
}

func (s stamp) svg() string {
	markup := ""
	if s.figure != symbolFigure { // which is nothing but its text
		markup = fmt.Sprintf(`<use xlink:href="#%s" x="%d" y="%d"/>`+"\n", s.svgID(), s.x, s.y)
	}
	if l, ok := s.textLine(); ok {
		markup += l.svg()
	}
	return markup
}

func (s stroke) svg() string {
	return fmt.Sprintf(`<path d="M%d,%dL%d,%d" stroke="%s" stroke-width="%d" stroke-linecap="round"/>`+"\n",
		s.from.X, s.from.Y, s.to.X, s.to.Y, s.hex(), s.width)
}
