// Package render turns frames into pictures: text for a terminal, SVG and PNG
// stills, GIF and HTML animations, and a display list for a browser's canvas.
// It knows figures, not worlds.
//
// All graphic forms show the same drawing. layout.go says where a board lies on
// the page, and figures.go what each piece looks like. sketch.go puts the pieces
// and the marks on the page, as layers of sprites, strokes and text. svg.go,
// raster.go and canvas.go only copy those layers out.
package render

import (
	"context"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Still returns the writer for a file name that ends in .svg or .png.
func Still(name string) (func(ctx context.Context, w io.Writer, f scene.Frame) error, bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".svg":
		return writeSVG, true
	case ".png":
		return writePNG, true
	}
	return nil, false
}

// Animation returns the writer for a file name that ends in .gif or .html. The
// frames' boards may differ in size and kind. Of a long film of a huge board,
// only evenly spaced frames and the last are drawn, and the captions say so.
func Animation(name string) (func(ctx context.Context, w io.Writer, fs []scene.Frame) error, bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gif":
		return writeGIF, true
	case ".html":
		return writeHTML, true
	}
	return nil, false
}

// cancelWriter is a writer that fails once its context is done, which stops an encoder in mid-picture.
type cancelWriter struct {
	ctx context.Context
	io.Writer
}

func (h cancelWriter) Write(p []byte) (int, error) {
	if err := h.ctx.Err(); err != nil {
		return 0, err
	}
	return h.Writer.Write(p)
}

// oneLine replaces what could steer a terminal, break a line or make XML invalid.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// rulerStep returns how many cells apart a ruler's numbers stand: the least of
// 1, 2, 5, 10, 20, 50, ... for which so many cells leave each number its room.
func rulerStep(cell, room float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if float64(step)*cell >= room {
				return step
			}
		}
	}
}

func clip(line string, width int) string {
	if width <= 0 {
		return line
	}
	return style.Truncate(line, width)
}

func digits(n int) int { return len(strconv.Itoa(n)) }
