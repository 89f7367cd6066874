package render

import (
	"image"
	"image/draw"
	"strings"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/scene"
)

// typesetter writes text on images.
type typesetter struct {
	font    *opentype.Font
	letters map[sizedRune]letter
}

type sizedRune struct {
	r    rune
	size int
}

// letter is a character's pixels, placed from the start of its baseline.
type letter struct {
	mask    *image.Alpha
	advance fixed.Int26_6
	missing bool // the font lacks it
}

func newTypesetter() *typesetter {
	font, _ := opentype.Parse(gomedium.TTF) // it is part of the program
	return &typesetter{font, map[sizedRune]letter{}}
}

// letter returns the font's box for a character that the font lacks.
func (t *typesetter) letter(r rune, size int) letter {
	l, known := t.letters[sizedRune{r, size}]
	if known {
		return l
	}
	l.mask = new(image.Alpha)
	if face, err := opentype.NewFace(t.font, &opentype.FaceOptions{Size: float64(size), DPI: 72}); err == nil {
		if bounds, mask, from, advance, found := face.Glyph(fixed.Point26_6{}, r); mask != nil {
			l = letter{image.NewAlpha(bounds), advance, !found}
			draw.Draw(l.mask, bounds, mask, from, draw.Src)
		}
	}
	t.letters[sizedRune{r, size}] = l
	return l
}

func (t *typesetter) write(img *image.RGBA, l textLine) {
	if l.fallback != "" && strings.ContainsFunc(l.text, func(r rune) bool { return t.letter(r, l.size).missing }) {
		l.text = l.fallback
	}
	var width fixed.Int26_6
	for _, r := range l.text {
		width += t.letter(r, l.size).advance
	}
	x := fixed.I(l.at.X) - width/2
	if l.ends {
		x = fixed.I(l.at.X) - width
	}
	fill := image.NewUniform(l.rgba())
	for _, r := range l.text {
		next := t.letter(r, l.size)
		bounds := next.mask.Rect
		draw.DrawMask(img, bounds.Add(image.Pt(x.Round(), l.baseline())), fill, image.Point{}, next.mask, bounds.Min, draw.Over)
		x += next.advance
	}
}

// legible returns a frame in English if the font lacks a letter of its caption.
func (t *typesetter) legible(f scene.Frame) scene.Frame {
	const anySize = 16
	if f.Language != msg.English && strings.ContainsFunc(oneLine(f.CaptionText()), func(r rune) bool { return t.letter(r, anySize).missing }) {
		return f.In(msg.English)
	}
	return f
}
