package render

import (
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/runtime/world"
)

// span is the rows, or the columns, that a panel shows.
type span struct{ start, size, total int }

func (s span) end() int       { return s.start + s.size }
func (s span) has(i int) bool { return s.start <= i && i < s.end() }
func (s span) String() string { return fmt.Sprintf("%d-%d", s.start, s.end()-1) }

// ends returns, for each of the span's two ends, whole if it is the board's and cut if not.
func (s span) ends(whole, cut string) (first, last string) {
	first, last = whole, whole
	if s.start > 0 {
		first = cut
	}
	if s.end() < s.total {
		last = cut
	}
	return first, last
}

// moveTo starts the span as near to i as it can.
func (s *span) moveTo(i int) { s.start = max(0, min(i, s.total-s.size)) }

// cover moves the span over low to high, which must fit in it. It goes by half
// its size where it can, so that the view stands still while something walks through it.
func (s *span) cover(low, high int) {
	half := max(1, s.size/2)
	start := max(0, (low+high)/2-half/2) / half * half
	s.start = max(0, min(max(start, high-s.size+1), low, s.total-s.size))
}

// follow moves the panel to show all the cells. If they lie too far apart, it
// stays where it is when it shows any of them, and else goes to the very first.
func (p *panel) follow(cells []world.Cell) {
	if !p.isCut() || len(cells) == 0 {
		return
	}
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = world.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = world.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	if high.Row-low.Row >= p.rows.size || high.Col-low.Col >= p.cols.size {
		if slices.ContainsFunc(cells, p.shows) {
			return
		}
		low, high = cells[0], cells[0]
	}
	p.rows.cover(low.Row, high.Row)
	p.cols.cover(low.Col, high.Col)
}
