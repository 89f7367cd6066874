package console

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/interp"
)

// maxUndos is how many changes :undo keeps.
const maxUndos = 1000

// state is the interpreter's state, and the inputs that led to it.
type state struct {
	*interp.Session
	inputs []input
}

// copy returns a state that can change, and gain inputs, without touching this one.
func (s state) copy() state { return state{s.Clone(), s.inputs} }

// add notes an input, in an array that no other state shares.
func (s *state) add(in input) { s.inputs = append(slices.Clip(s.inputs), in) }

// change is an input that can be undone or redone.
type change struct {
	what  string // as it was typed
	other state  // the one before it, or once it is undone the one after it
	bytes int64  // what keeping other costs
}

// undoHistory is the present state, with those that :undo and :redo go to, the nearest last.
type undoHistory struct {
	now          state
	done, undone []change
	maxBytes     int64 // that those done may take; the latest can be undone whatever its size
}

// advance makes next the present state.
func (h *undoHistory) advance(what string, next state) {
	h.done = append(h.done, change{what, h.now, h.now.Size()})
	h.now, h.undone = next, nil
	h.forget()
}

// forget drops the oldest changes, down to the bounds.
func (h *undoHistory) forget() {
	var bytes int64
	for i, c := range slices.Backward(h.done) {
		bytes += c.bytes
		if kept := len(h.done) - i; kept > 1 && (kept > maxUndos || bytes > h.maxBytes) {
			h.done = slices.Delete(h.done, 0, i+1)
			return
		}
	}
}

// travel undoes or redoes the last change of one list, which goes to the other, and returns it as it was typed.
func (h *undoHistory) travel(from, to *[]change) (what string, ok bool) {
	last := len(*from) - 1
	if last < 0 {
		return "", false
	}
	c := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, change{c.what, h.now, h.now.Size()})
	h.now = c.other
	return c.what, true
}
