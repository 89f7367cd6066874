// Package scene is a board as pictures see it, whatever its world: a piece on
// each cell, and overlays that lie over the pieces.
//
// A world says what stands on each cell (Piece), a script draws on top of that
// (Marks), and a Frame holds both along with what has just happened. All of
// them are immutable values, so a film is simply a slice of frames.
package scene

import (
	"fmt"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/world"
)

// Board is an immutable board of any world.
type Board interface {
	Kind() string // the name of its world
	Rows() int
	Cols() int
	At(world.Cell) Piece
	String() string // the bare picture, without a last line end
}

// Describe names a board in a few words, where there is no room to draw it.
func Describe(b Board) string { return fmt.Sprintf("%s, %d x %d", b.Kind(), b.Rows(), b.Cols()) }

// Layout is what pictures need to know of a board as a whole. A board tells it
// by a method, Layout() Layout. The zero Layout suits a board that has none.
type Layout struct {
	// Tiled is set if the pieces slide in a tray, which has no floor and no grid lines.
	Tiled bool
	// GlyphWidth is how many columns of a terminal each cell gets at least. Without
	// it the columns fit the glyphs in view, and may change from frame to frame.
	GlyphWidth int
	// Empty, unless 0, is the character by which String shows a cell that has
	// nothing to draw. It lets a picture of a large board pass over those cells.
	Empty byte
}

// LayoutOf returns the board's layout.
func LayoutOf(b Board) Layout {
	if b, ok := b.(interface{ Layout() Layout }); ok {
		return b.Layout()
	}
	return Layout{}
}

// Frame is one picture of a board, with what led to it.
type Frame struct {
	Board   Board
	Caption msg.Message  // one line, such as "step 3: 2 robots collide at (1, 1)"
	Marked  []world.Cell // cells that changed, or that differ from another board's
	Crashes []world.Cell // where pieces have just collided
	Route   []world.Cell // a walk to draw over the board, cell by cell
	Marks   Marks        // what the script has drawn; any that lie off the board are not shown
	// Language is that of the words in its pictures: the caption, and the notes that a picture adds.
	Language msg.Language
}

// In returns the frame with its words in a language.
func (f Frame) In(language msg.Language) Frame {
	f.Language = language
	return f
}

// CaptionText returns the caption in the frame's language.
func (f Frame) CaptionText() string { return f.Caption.In(f.Language) }

// Plain returns the frame as a pipe gets it: the caption, if there is one, over the bare picture.
func (f Frame) Plain() string {
	if f.Caption.IsZero() {
		return f.Board.String() + "\n"
	}
	return f.CaptionText() + "\n" + f.Board.String() + "\n"
}
