package console

import (
	"strconv"
	"testing"

	"github.com/gridlang/gridlang/runtime/interp"
)

func TestUndoIsBounded(t *testing.T) {
	const changes, maxUndoBytes = maxUndos + 5, 1 << 20
	for bytes, want := range map[int64]int{1: maxUndos, maxUndoBytes / 4: 4, 2 * maxUndoBytes: 1} {
		l := undoHistory{now: state{Session: interp.New(interp.Config{})}, maxBytes: maxUndoBytes}
		for i := range changes {
			l.done = append(l.done, change{strconv.Itoa(i), l.now, bytes})
			l.forget()
		}
		undone := 0
		for what, ok := l.travel(&l.done, &l.undone); ok; what, ok = l.travel(&l.done, &l.undone) {
			if undone++; what != strconv.Itoa(changes-undone) {
				t.Fatalf("undo %d took back change %s", undone, what)
			}
		}
		if undone != want {
			t.Errorf("with states of %d bytes, %d changes can be undone, want %d", bytes, undone, want)
		}
	}
}
