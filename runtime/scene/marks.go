package scene

import (
	"iter"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/world"
)

// Marks is what a script has drawn over a board: paint, labels, trails and a caption.
//
// It is an immutable value of one word, and the zero Marks has none. A change
// returns marks that share nearly all their memory with the old ones, so every
// frame of a film may keep its own. One that changes nothing returns marks that are == to the old.
type Marks struct{ state *markState }

type markState struct {
	paint   cellMap[Color]
	labels  cellMap[string]
	trails  *trailList
	caption string
	latest  []world.Cell // see Latest
	// extra is the memory of the labels' text and of the trails.
	extra int64
	// allocated is all the memory that was taken on the way from no marks to these.
	allocated int64
}

// Trail is a line through cells, which need not be neighbours.
type Trail struct {
	Cells []world.Cell
	Color Color
}

// Length returns how many cells the line passes through, those between two far ones too.
func (t Trail) Length() int {
	length := min(1, len(t.Cells))
	for i := 1; i < len(t.Cells); i++ {
		from, to := t.Cells[i-1], t.Cells[i]
		length += max(1, to.Row-from.Row, from.Row-to.Row, to.Col-from.Col, from.Col-to.Col)
	}
	return length
}

// trailList is the trails, the last first.
type trailList struct {
	Trail
	earlier *trailList
	cells   int // the length of this trail and the earlier ones
}

// The memory of a cell in a slice, and of a markState or trailList with room to spare.
const CellBytes, stateBytes = 16, 160

func (m Marks) read() *markState {
	if m.state == nil {
		return &noMarks
	}
	return m.state
}

// noMarks is never changed.
var noMarks markState

// marks returns the state as marks, after a change that took so much memory and ended on the last of the cells.
func (s markState) marks(bytes int64, cells ...world.Cell) Marks {
	s.allocated += stateBytes + bytes
	if len(cells) > 0 {
		s.latest = []world.Cell{cells[len(cells)-1]}
	}
	return Marks{&s}
}

// WithPaint returns the marks with the cells in a colour. NoColor takes their paint off.
func (m Marks) WithPaint(color Color, cells ...world.Cell) Marks {
	s, made := *m.read(), 0
	if s.paint, made = s.paint.with(color, cells); made == 0 {
		return m
	}
	return s.marks(int64(made)*arrayBytes, cells...)
}

// WithLabel returns the marks with a text on the cell. An empty text takes its label off.
func (m Marks) WithLabel(c world.Cell, text string) Marks {
	s, made := *m.read(), 0
	s.extra += int64(len(text) - len(s.labels.at(c)))
	if s.labels, made = s.labels.with(text, []world.Cell{c}); made == 0 {
		return m
	}
	return s.marks(int64(made*arrayBytes+len(text)), c)
}

// WithTrail returns the marks with one more trail, whose cells must not be changed afterwards.
func (m Marks) WithTrail(t Trail) Marks {
	if len(t.Cells) == 0 {
		return m
	}
	s, bytes := *m.read(), stateBytes+CellBytes*int64(len(t.Cells))
	s.trails, s.extra = &trailList{t, s.trails, m.TrailCells() + t.Length()}, s.extra+bytes
	return s.marks(bytes, t.Cells...)
}

// WithCaption returns the marks with another caption. An empty text takes it off.
func (m Marks) WithCaption(text string) Marks {
	s := *m.read()
	if s.caption == text {
		return m
	}
	s.caption = text
	return s.marks(int64(len(text)))
}

// Wiped returns no marks. Unlike the zero Marks, they can still be measured against earlier ones by BytesBeyond.
func (m Marks) Wiped() Marks {
	if m.IsEmpty() {
		return m
	}
	return markState{allocated: m.state.allocated}.marks(0)
}

// IsEmpty reports whether there is nothing to show.
func (m Marks) IsEmpty() bool {
	s := m.read()
	return s.paint.count == 0 && s.labels.count == 0 && s.trails == nil && s.caption == ""
}

// PaintAt returns the cell's paint, or NoColor.
func (m Marks) PaintAt(c world.Cell) Color { return m.read().paint.at(c) }

// LabelAt returns the cell's label, or "".
func (m Marks) LabelAt(c world.Cell) string { return m.read().labels.at(c) }

// Paint yields the painted cells.
func (m Marks) Paint() iter.Seq2[world.Cell, Color] { return m.read().paint.all() }

// Labels yields the labelled cells.
func (m Marks) Labels() iter.Seq2[world.Cell, string] { return m.read().labels.all() }

// LabelCount returns how many cells have a label.
func (m Marks) LabelCount() int { return m.read().labels.count }

// Trails returns the trails in the order in which they were drawn.
func (m Marks) Trails() []Trail {
	var trails []Trail
	for t := m.read().trails; t != nil; t = t.earlier {
		trails = append(trails, t.Trail)
	}
	slices.Reverse(trails)
	return trails
}

// TrailCells returns the sum of the trails' lengths.
func (m Marks) TrailCells() int {
	if last := m.read().trails; last != nil {
		return last.cells
	}
	return 0
}

// Caption returns the line that goes with the picture, or "".
func (m Marks) Caption() string { return m.read().caption }

// Latest returns the one cell that was drawn on last, or none. A window too small for the board follows it.
func (m Marks) Latest() []world.Cell { return m.read().latest }

// Frame returns the picture of a board with the marks on it, and their caption.
func (m Marks) Frame(b Board) Frame {
	return Frame{Board: b, Caption: msg.Verbatim(m.Caption()), Marks: m}
}

// Bytes returns roughly how much memory the marks take.
func (m Marks) Bytes() int64 {
	if m.state == nil {
		return 0
	}
	s := m.state
	return stateBytes + int64(s.paint.arrays+s.labels.arrays)*arrayBytes + s.extra + int64(len(s.caption))
}

// BytesBeyond returns at most how much of the marks' memory they do not share with earlier marks, from which they were made.
func (m Marks) BytesBeyond(earlier Marks) int64 {
	if since := m.read().allocated - earlier.read().allocated; since > 0 || m == earlier {
		return min(since, m.Bytes())
	}
	return m.Bytes()
}
