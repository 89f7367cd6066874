package value

import (
	"runtime"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// MaxDepth is how deep values may nest that are printed, compared or hashed.
const MaxDepth = 10_000

// These refuse a value that is nested past MaxDepth.
const (
	tooDeepToCompare msg.Text = "this value is nested too deep to compare: the limit is %d levels"
	tooDeepToPrint   msg.Text = "this value is nested too deep to print: the limit is %d levels"
	tooDeepForKey    msg.Text = "this value is nested too deep to be a key: the limit is %d levels"
)

// descend is called before a recursion goes into the items of a value at the given depth.
func descend(depth int, refusal msg.Text) error {
	if depth >= MaxDepth {
		return fault.New(refusal, MaxDepth).WithHint("does it hold itself?")
	}
	spareStack(depth)
	return nil
}

// spareStack lets a recursion go on in a browser, whose own stack holds only a
// few thousand calls. A switch of goroutines empties that stack.
func spareStack(depth int) {
	if runtime.GOARCH == "wasm" && depth%128 == 127 {
		runtime.Gosched()
	}
}
