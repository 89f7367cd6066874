package event

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Paused is where a run stands in the debugger, each time that it comes to rest.
type Paused struct {
	Reason Reason
	// Place is the statement that runs next. After an error it is where that arose, and after the end no place.
	Place diag.Span
	Err   error // why the run Failed
	Done  int64 // how many statements have begun

	Variables []Variable  // the innermost call's, and then the globals
	Displays  []Display   // the expressions that are shown at every pause
	Calls     []diag.Call // under way, the innermost first; only the first hundred
	Depth     int         // how many calls there are in all
	Frame     scene.Frame // the global board with its marks; its Board is nil if there is none

	// Printed, Shown and Filmed are how many bytes of Output, how many Frames, and how many Changes
	// and Animations the run has given up to here. After going back, that is fewer than have come.
	Printed       int64
	Shown, Filmed int
}

// Reason is why a run has come to rest.
type Reason uint8

// The reasons.
const (
	Stepped     Reason = iota // it has gone as far as it was told to
	Breakpoint                // it has met one on the way
	Interrupted               // the command's context ended
	Ended                     // the script is over
	Failed                    // the script is over, with an error
)

// Variable is a variable at a pause.
type Variable struct {
	Name    string `json:"name"`
	Type    string `json:"type"` // as type() names it
	Text    string `json:"text"` // its value, cut to a short line; first, if another name has the very same list, it says which
	Local   bool   `json:"local"`
	Changed bool   `json:"changed"` // since the pause before, at which it may not have been there
}

// Display is the value of an expression at a pause.
type Display struct {
	Expression string `json:"expression"`
	Text       string `json:"text"` // its value, cut to a short line; or if it Failed, why
	Failed     bool   `json:"failed"`
	Changed    bool   `json:"changed"` // since the pause before
}

func (Paused) event() {}
