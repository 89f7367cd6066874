package editor

import (
	"errors"
	"math"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
)

// tabText is how a tab is drawn.
const tabText = "    "

// columns returns how wide text is drawn.
func columns(text string) int { return style.Width(strings.ReplaceAll(text, "\t", tabText)) }

// draw brings the screen up to date. An entry taller than the window scrolls with its cursor.
func (e *entry) draw() {
	width, height := e.t.Size()
	below := e.rowsBelow(width, height)
	l := e.layOut(width, e.pos)
	l.writeText(style.Fit(e.suggestion(), width-l.col-1), style.Dim)
	rows := l.finish()

	room := min(len(rows), max(1, height-len(below)))
	e.top = min(max(e.top, l.cursorRow-room+1), l.cursorRow, len(rows)-room)
	e.region.DrawWithCursor(append(rows[e.top:e.top+room], below...), l.cursorRow-e.top, l.cursorCol)
}

// rowsBelow returns what stands under the text: a search, a menu or a tip.
func (e *entry) rowsBelow(width, height int) []string {
	tip := func(text msg.Text) []string { return []string{e.t.Paint(style.Dim, style.Fit(e.t.Say(text), width))} }
	switch {
	case e.search != nil:
		return []string{style.Fit(e.search.status().In(e.t.Language), width)}
	case e.menu != nil:
		return e.menu.rows(e.t, width, height)
	case !e.onLastLine():
		return tip("Enter adds a line here; on the last line it runs the input")
	case strings.Count(e.text[len(strings.TrimRight(e.text, " \n")):], "\n") >= 2:
		return tip("this input is not finished: close what is open, or drop it with Ctrl-C")
	}
	return nil
}

// drawFinal leaves the whole entry on the screen. The terminal folds its long
// lines, so that they can be copied, and are folded anew when the window changes.
func (e *entry) drawFinal() {
	if e.Passing {
		e.region.Close("")
		return
	}
	e.search = nil
	l := e.layOut(math.MaxInt, -1)
	if errors.Is(e.err, ErrDropped) {
		l.writeText("^C", style.Dim)
	}
	e.region.Close(strings.Join(l.finish(), "\n") + "\n")
}

// layOut breaks the prompts and the text into rows, with the cursor at pos, or -1 for none.
func (e *entry) layOut(width, pos int) *layout {
	var stretches []Stretch
	if e.search != nil {
		stretches = []Stretch{e.search.match}
	} else if e.Language != nil && e.t.Color() {
		stretches = e.Language.Highlight(e.text, pos)
	}
	l := &layout{t: e.t, width: width}
	l.writeText(e.First, style.Bold)
	for characters := graphemes.FromString(e.text); characters.Next(); {
		at, character := characters.Start(), characters.Value()
		for len(stretches) > 0 && stretches[0].End <= at {
			stretches = stretches[1:]
		}
		look := style.Plain
		if len(stretches) > 0 && stretches[0].Start <= at {
			look = stretches[0].Style
		}
		if at <= pos && pos < characters.End() {
			l.placeCursor(columns(strings.ReplaceAll(character, "\t", " ")))
		}
		switch character {
		case "\n":
			l.endRow()
			l.writeText(e.Next, style.Dim)
		case "\t":
			l.writeText(tabText, look)
		default:
			l.write(character, look)
		}
	}
	if pos == len(e.text) {
		l.placeCursor(1)
	}
	return l
}

// layout is styled text being broken into rows.
type layout struct {
	t     *terminal.Terminal
	width int

	rows     []string
	row, run strings.Builder // the row so far, and after it the text of one style
	look     style.Style     // of run
	col      int

	cursorRow, cursorCol int
}

func (l *layout) writeText(text string, look style.Style) {
	for characters := graphemes.FromString(text); characters.Next(); {
		l.write(characters.Value(), look)
	}
}

func (l *layout) write(character string, look style.Style) {
	size := columns(character)
	l.makeRoom(size)
	if look != l.look {
		l.endRun()
		l.look = look
	}
	l.run.WriteString(character)
	l.col += size
}

// placeCursor puts the cursor where a character of that size will go.
func (l *layout) placeCursor(size int) {
	l.makeRoom(max(size, 1))
	l.cursorRow, l.cursorCol = len(l.rows), l.col
}

func (l *layout) makeRoom(size int) {
	if l.col > 0 && size > l.width-l.col {
		l.endRow()
	}
}

func (l *layout) endRun() {
	l.row.WriteString(l.t.Paint(l.look, l.run.String()))
	l.run.Reset()
}

func (l *layout) endRow() {
	l.endRun()
	l.rows, l.col = append(l.rows, l.row.String()), 0
	l.row.Reset()
}

func (l *layout) finish() []string {
	l.endRow()
	return l.rows
}
