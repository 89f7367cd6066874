package value

import (
	"runtime"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// MaxDepth is how deep values may nest that are printed, compared or hashed.
const MaxDepth = 10_000

// Descend is called at each level of a recursion over a value. It refuses a level past MaxDepth; verb says what was being done.
func Descend(depth int, verb string) error {
	if depth >= MaxDepth {
		return tooDeep(verb)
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

func tooDeep(verb string) error {
	return fault.Hinted("does it hold itself?",
		"this value is nested too deep to %s: the limit is %d levels", verb, MaxDepth)
}
