// Package render turns frames into pictures: text for a terminal, SVG and PNG
// stills, and GIF and HTML animations. It knows shapes, not worlds.
//
// All four graphic forms show the same drawing. A sheet says where a board
// lies on the page, figures.go says what each piece looks like, and sketch puts
// the figures on the sheet; svg.go and raster.go only copy the result out.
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
	"github.com/gridlang/gridlang/runtime/world"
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
// only every so-manyth frame and the last are drawn, and the captions say so.
func Animation(name string) (func(ctx context.Context, w io.Writer, fs []scene.Frame) error, bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".gif":
		return writeGIF, true
	case ".html":
		return writeHTML, true
	}
	return nil, false
}

// heedful is a writer that fails once its context is done, which stops an encoder in mid-picture.
type heedful struct {
	ctx context.Context
	io.Writer
}

func (h heedful) Write(p []byte) (int, error) {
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

// rulerStep returns the least of 1, 2, 5, 10, 20, 50, ... that many cells take at least the room.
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

// isTiled reports whether tiles cover the board.
func isTiled(b scene.Board) bool {
	shape := b.At(world.Cell{}).Figure
	return shape == scene.Tile || shape == scene.Blank
}
