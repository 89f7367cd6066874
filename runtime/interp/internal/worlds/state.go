package worlds

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// state is the value that a board carries. A nil state stands for none.
type state struct {
	value value.Value
	hash  uint64
	bytes int64 // the memory of the value, as if no part of it were shared
}

// maxState bounds a state's size, and with it how deep boards can nest in each other's states.
const maxState = 16 << 20

func (s *state) get() value.Value {
	if s == nil {
		return value.None()
	}
	return s.value
}

func (s *state) hashOrZero() uint64 {
	if s == nil {
		return 0
	}
	return s.hash
}

func (s *state) size() int64 {
	if s == nil {
		return 0
	}
	return s.bytes
}

func (s *state) equal(t *state) bool {
	return s == t || s != nil && t != nil && s.hash == t.hash && value.SameKey(s.value, t.value)
}

// keyBytes returns the memory of a value that has been hashed, which paid for this walk and checked its depth.
func keyBytes(v value.Value) int64 {
	bytes := int64(value.Size)
	switch {
	case v.Is(value.KindString):
		bytes += int64(len(v.Str()))
	case v.Is(value.KindObject):
		bytes += boardSize + v.Object().Footprint()
	case v.Is(value.KindTuple) && !v.IsPair():
		for _, item := range v.Tuple() {
			bytes += keyBytes(item)
		}
	}
	return bytes
}

// WithState returns the board that carries the value.
func WithState(a *value.Account, board, v value.Value) (Board, error) {
	old, err := needPlain(a, board, "with_state")
	if err != nil {
		return nil, err
	}
	if old.cells.NoteState(); v == value.None() {
		return old.derive(a, &old.cells, nil)
	}
	hash, err := hashAs(a, v, "a board's state")
	if err != nil {
		return nil, err
	}
	s := &state{value: v, hash: (hash + 1) * 0x9E3779B97F4A7C15, bytes: 2*value.Size + keyBytes(v)}
	if s.bytes > maxState {
		return nil, fault.New("a board's state is limited to %s", value.FormatBytes(maxState)).
			WithHint("keep large data in a variable, and only what changes in the state")
	}
	return old.derive(a, &old.cells, s)
}

// hashAs hashes a value that is to serve as what, and so must be one that could be a map's key.
func hashAs(a *value.Account, v value.Value, what msg.Text) (uint64, error) {
	hash, err := value.Hash(a, v)
	if err == nil {
		return hash, nil
	}
	culprit, canChange := value.Culprit(v)
	if !canChange {
		return 0, err
	}
	refusal := fault.New("%s cannot be %s", culprit.Noun(), what)
	if culprit.Is(value.KindList) || culprit.Is(value.KindSet) {
		refusal = fault.New("%s cannot be %s, because it can change", culprit.Noun(), what)
	}
	return 0, refusal.WithHint("it can be a number, a string, a bool, none, a board, or a tuple of those; tuple(xs) makes one of a list")
}
