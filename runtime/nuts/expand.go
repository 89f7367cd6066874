package nuts

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/world"
)

// expansionGrace is how much work may still go into turning the best tour into
// moves after the solver has been told to stop.
const expansionGrace = meter.UnitsPerSecond / 40

// An expander turns a tour, which is an order of sites, into Larry's moves. Among
// walls it caches the path between each two sites, since a later tour shares most
// of its edges with an earlier one.
type expander struct {
	*instance
	legs    map[[2]int32][]world.Dir // from the lower site to the higher
	overrun int64
}

// expand returns the moves of a tour of at most the given length, or false if it
// had to give up.
func (w *expander) expand(order []int, length int) ([]world.Dir, bool) {
	if !w.away {
		order = append(slices.Clip(order), 0)
	}
	moves := make([]world.Dir, 0, length)
	for i, to := range order[1:] {
		var err error
		if moves, err = w.appendLeg(moves, int32(order[i]), int32(to)); err != nil {
			return nil, false
		}
	}
	w.meter.Spend(int64(len(moves)))
	return moves, true
}

func (w *expander) appendLeg(moves []world.Dir, from, to int32) ([]world.Dir, error) {
	if w.bitboard == nil {
		return terrain.AppendStraight(moves, w.sites[from], w.sites[to]), nil
	}
	if w.legs == nil {
		w.legs = make(map[[2]int32][]world.Dir, len(w.sites))
	}
	ends := [2]int32{min(from, to), max(from, to)}
	leg, known := w.legs[ends]
	if !known {
		var err error
		if leg, err = w.bfs.Route(ends[0], ends[1], w.charge); err != nil {
			return nil, err
		}
		w.legs[ends] = leg
	}
	if from == ends[0] {
		return append(moves, leg...), nil
	}
	for _, dir := range slices.Backward(leg) {
		moves = append(moves, dir.Opposite())
	}
	return moves, nil
}

// charge passes work on to the meter. Once the meter has stopped, it still allows
// expansionGrace more units before it returns the error.
func (w *expander) charge(units int64) error {
	err := w.meter.Charge(units)
	if err != nil {
		w.overrun += units
	}
	if w.overrun <= expansionGrace {
		return nil
	}
	return err
}

// collected lists the nuts in the order in which a walk first comes to them,
// which may be on its way to another.
func (f *instance) collected(moves []world.Dir) []world.Cell {
	b := &f.board
	left := make([]uint64, b.rows*b.cols/64+1)
	for _, c := range f.sites[len(f.sites)-b.nuts:] {
		left[b.index(c)/64] |= 1 << (b.index(c) % 64)
	}
	order := make([]world.Cell, 0, b.nuts)
	at := b.larry
	for _, dir := range moves {
		at = at.Next(dir)
		if i := uint(at.Row*b.cols + at.Col); left[i/64]>>(i%64)&1 == 1 {
			left[i/64] ^= 1 << (i % 64)
			order = append(order, at)
		}
	}
	return order
}
