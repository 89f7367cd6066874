package worlds

import (
	"cmp"
	"errors"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/packed"
)

// stepper takes a declared board through its steps: after a while by a memo, for as long as that fits and is of use.
type stepper struct {
	rules
	here, earlier place
	memo          *memo
	keys          [3]search.Key // of those two places, and of the next
	width         int
	memoAt        int64 // the work at which to start a memo
}

func (w *stepper) step() (err error) {
	if w.run.Steps() >= w.memoAt {
		w.memoAt = math.MaxInt64
		w.startMemo()
	}
	if w.memo == nil {
		w.here.board, err = w.boardFrom(nextRule, w.here.board, value.Unset())
		return err
	}
	w.here, err = w.memo.after(nextRule, &w.here, 0, value.Unset(), &w.keys[2])
	if err == nil && (w.here.key == nil || w.memo.isUseless()) {
		w.memo.boardAt(&w.here)
		w.dropMemo()
	} else {
		w.keys[0], w.here.key = w.keys[2], &w.keys[0]
	}
	return cmp.Or(err, w.run.Work(0))
}

func (w *stepper) startMemo() {
	// The work of a large board depends on how it was come by, which a key does not tell.
	base := &w.here.board.plainBoard
	if base.cells.TreeBytes() > 0 {
		return
	}
	if w.memo = newMemo(&w.rules, newMemory(&w.run.Account), base, w.width); w.memo == nil {
		return
	}
	w.keys, w.here.key, w.earlier.key = [3]search.Key{}, &w.keys[0], &w.keys[1]
	if w.memo.misfit = w.memo.pack(w.earlier.key, &w.earlier.board.plainBoard, base, w.here.key); w.memo.misfit != nil {
		w.dropMemo()
	}
}

// dropMemo goes on without a memo or, if its only fault was too few bits for a cell, with another.
func (w *stepper) dropMemo() {
	if w.memo == nil {
		return
	}
	if errors.Is(w.memo.misfit, packed.ErrNarrow) {
		w.memoAt, w.width = 0, w.width+1
	}
	w.run.Release(w.memo.memory.Reserved)
	w.memo = nil
}

// hasComeRound reports whether the board is the one that was last kept.
func (w *stepper) hasComeRound() bool {
	if w.memo != nil {
		return w.keys[0] == w.keys[1]
	}
	return w.here.board.equal(&w.earlier.board.plainBoard)
}

func (w *stepper) keep() *declaredBoard {
	w.earlier.board, w.keys[1] = w.memo.boardAt(&w.here), w.keys[0]
	return w.earlier.board
}
