package terminal

import (
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
)

const (
	clearRow    = "\x1b[2K"
	clearBelow  = "\x1b[J"
	clearScreen = "\x1b[H\x1b[2J"
	// Between these a terminal that knows them shows no half-drawn picture.
	beginUpdate = "\x1b[?2026h"
	endUpdate   = "\x1b[?2026l"
)

// Region is rows at the foot of the output that are drawn again and again in
// place. Where the cursor cannot be moved, each drawing follows the last.
type Region struct {
	t        *Terminal
	rows     []string // as they stand on the screen
	row, col int      // where the cursor stands among them
	width    int      // the window's, when they were drawn
}

// NewRegion starts a region on the cursor's row, which must be empty.
func (t *Terminal) NewRegion() *Region { return &Region{t: t} }

// Draw replaces the region's rows, none of which may be wider than the window.
// It writes only those that changed, and drops any that the window has no room for.
func (r *Region) Draw(rows []string) { r.DrawWithCursor(rows, len(rows)-1, 0) }

// DrawWithCursor is Draw that leaves the cursor on a row and column of the region.
func (r *Region) DrawWithCursor(rows []string, row, col int) {
	if !r.t.CanRedraw() {
		r.t.print(strings.Join(rows, "\n") + "\n")
		return
	}
	width, height := r.t.Size()
	rows = rows[:min(len(rows), height)]
	var out strings.Builder
	out.WriteString(beginUpdate)
	if width != r.width || len(r.rows) > height {
		r.erase(&out)
	}
	if len(rows) < len(r.rows) {
		r.move(&out, len(rows), 0)
		out.WriteString(clearBelow)
	}
	for i, text := range rows {
		if i >= len(r.rows) || text != r.rows[i] {
			r.move(&out, i, 0)
			out.WriteString(text)
			// On a full row the cursor stays on the last character, which this would erase.
			if style.Width(text) < width {
				out.WriteString("\x1b[K")
			}
		}
	}
	r.move(&out, max(0, min(row, len(rows)-1)), col)
	out.WriteString(endUpdate)
	r.rows, r.width = rows, width
	r.t.print(out.String())
}

// move goes down by line feeds, which scroll the window where need be.
func (r *Region) move(out *strings.Builder, row, col int) {
	if row < r.row {
		fmt.Fprintf(out, "\x1b[%dA", r.row-row)
	}
	out.WriteString(strings.Repeat("\n", max(0, row-r.row)) + "\r")
	if col > 0 {
		fmt.Fprintf(out, "\x1b[%dC", col)
	}
	r.row, r.col = row, col
}

// erase empties the region. If the window has become narrower, the terminal has
// folded the longer rows, and the region's top is that much further up.
func (r *Region) erase(out *strings.Builder) {
	if len(r.rows) == 0 {
		return
	}
	width, _ := r.t.Size()
	folds := r.col / width
	for _, text := range r.rows[:r.row] {
		folds += max(0, style.Width(text)-1) / width
	}
	r.row += folds
	r.move(out, 0, 0)
	// Some terminals take clearing down from the top left for clearing the screen,
	// and keep a copy of it; so the first row is cleared by itself.
	out.WriteString(clearRow + "\x1b[C" + clearBelow + "\r")
	r.rows = nil
}

// Close replaces the region by text that stays, of any size, in whole lines.
func (r *Region) Close(text string) {
	if !r.t.CanRedraw() {
		r.t.print(text)
		return
	}
	var out strings.Builder
	r.erase(&out)
	r.t.print(beginUpdate + out.String() + text + endUpdate)
}

// EndRow goes to a new row unless the cursor is at the start of one. A window's
// width of spaces fills a row without leaving it only from there.
func (t *Terminal) EndRow() {
	if width, _ := t.Size(); t.CanRedraw() {
		t.print(strings.Repeat(" ", width) + "\r" + clearRow)
	}
}

// Restart begins the region anew on the cursor's row, after a Resumed key.
func (r *Region) Restart() { *r = Region{t: r.t} }

// ClearScreen empties the window, and begins the region anew at its top.
func (r *Region) ClearScreen() {
	if r.t.CanRedraw() {
		r.t.print(clearScreen)
	}
	r.Restart()
}
