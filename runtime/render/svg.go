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
	dots, err := d.svgDots()
	if err != nil {
		return err
	}
	// The writer keeps its first error for Flush.
	out := bufio.NewWriter(heedful{ctx, w})
	fmt.Fprint(out, d.svgStart(), d.svgBoard(), dots)
	defined := map[sprite]bool{}
	for _, stamps := range d.stamps {
		for _, s := range stamps {
			if !defined[s.sprite] {
				defined[s.sprite] = true
				fmt.Fprint(out, s.svgDefinition())
			}
			fmt.Fprint(out, s.svg())
		}
	}
	for _, line := range d.caption(f.Caption) {
		fmt.Fprint(out, line.svg())
	}
	fmt.Fprint(out, "</svg>\n")
	return out.Flush()
}

func (i ink) String() string { return fmt.Sprintf("#%06x", uint32(i)) }

// svgStart opens the picture. Its pixels are half the page's, which suits a screen.
func (p page) svgStart() string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%g" height="%g" viewBox="0 0 %d %d" text-anchor="middle"`+
		` font-family="'Segoe UI', Helvetica, Arial, sans-serif" font-weight="600">`+"\n"+
		`<rect width="%[3]d" height="%[4]d" fill="%[5]v"/>`+"\n",
		float64(p.size.X)/2, float64(p.size.Y)/2, p.size.X, p.size.Y, paper)
}

// svgBoard draws the empty board and its rulers.
func (s *sheet) svgBoard() string {
	var b strings.Builder
	for _, r := range s.boxes() {
		fmt.Fprintf(&b, `<rect x="%d" y="%d" width="%d" height="%d" fill="%v"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), r.ink)
	}
	for _, l := range s.rulers() {
		b.WriteString(l.svg())
	}
	return b.String()
}

func (d *drawing) svgDots() (string, error) {
	if d.dots == nil {
		return "", nil
	}
	var data bytes.Buffer
	if err := png.Encode(&data, d.dots); err != nil {
		return "", err
	}
	return fmt.Sprintf(`<image x="%d" y="%d" width="%d" height="%d" preserveAspectRatio="none"`+
		` xlink:href="data:image/png;base64,%s"/>`+"\n",
		d.area.Min.X, d.area.Min.Y, d.area.Dx(), d.area.Dy(), base64.StdEncoding.EncodeToString(data.Bytes())), nil
}

func (l label) svg() string {
	anchor := ""
	if l.ends {
		anchor = ` text-anchor="end"`
	}
	return fmt.Sprintf(`<text x="%d" y="%d" font-size="%d" fill="%v"%s>%s</text>`+"\n",
		l.at.X, l.baseline(), l.size, l.ink, anchor, html.EscapeString(l.text))
}

func (s sprite) svgID() string { return fmt.Sprintf("f%d-%d", s.figure, s.size) }

func (s sprite) svgDefinition() string {
	var b strings.Builder
	fmt.Fprintf(&b, `<defs><g id="%s">`, s.svgID())
	for _, shape := range s.shapes() {
		fmt.Fprintf(&b, `<path fill="%v" d="`, shape.ink)
		for i, p := range shape.outline {
			fmt.Fprintf(&b, "%c%g,%g", "MC "[min(i, 2)], math.Round(p.x*100)/100, math.Round(p.y*100)/100)
		}
		b.WriteString(`Z"/>`)
	}
	return b.String() + "</g></defs>\n"
}

func (s stamp) svg() string {
	use := fmt.Sprintf(`<use xlink:href="#%s" x="%d" y="%d"/>`+"\n", s.svgID(), s.x, s.y)
	if l, ok := s.label(); ok {
		return use + l.svg()
	}
	return use
}
