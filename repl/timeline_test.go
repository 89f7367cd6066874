package repl

import (
	"strconv"
	"testing"

	"github.com/gridlang/gridlang/internal/session"
)

// sized is a session that only has a size.
type sized struct {
	session.Session
	bytes int64
}

func (s sized) Size() int64 { return s.bytes }

func TestUndoIsBounded(t *testing.T) {
	const changes = maxUndos + 5
	for bytes, want := range map[int64]int{1: maxUndos, maxUndoBytes / 4: 4, 2 * maxUndoBytes: 1} {
		each := state{Session: sized{bytes: bytes}}
		l := timeline{now: each}
		for i := range changes {
			l.advance(strconv.Itoa(i), each)
		}
		undone := 0
		for what, ok := l.undo(); ok; what, ok = l.undo() {
			if undone++; what != strconv.Itoa(changes-undone) {
				t.Fatalf("undo %d took back change %s", undone, what)
			}
		}
		if undone != want {
			t.Errorf("with states of %d bytes, %d changes can be undone, want %d", bytes, undone, want)
		}
	}
}
