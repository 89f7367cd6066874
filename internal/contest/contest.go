// Package contest knows the files of the three contests that the worlds come
// from: it reads their input, writes their exact output and makes random input.
//
// The readers go by tokens, so input that lost its line ends reads the same.
// Where the line ends are there, they must agree with the sizes. Every fault of
// a file is a *diag.Diagnostic.
package contest

import (
	"context"
	"io"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxFileSize is the most bytes that a contest file may have.
const MaxFileSize = 256 << 20

// Case is one case of a contest file.
type Case[B any] struct {
	Board B
	Steps int64       // for robots
	Moves []world.Dir // for the puzzle; some may lead off the board
}

// Contest is what differs between the contests.
type Contest struct {
	Name string // the world's name

	// Judge writes the contest's output for an input; nothing, if the input
	// cannot be read. It passes to report its warnings, and each case that has
	// no proven answer, after which it goes on and ends with ErrUnanswered.
	Judge func(ctx context.Context, input *diag.Source, out io.Writer, report func(error)) error
}

// All returns the contests.
func All() []Contest {
	return []Contest{
		{Name: "robots", Judge: judgeRobots},
		{Name: "nuts", Judge: judgeNuts},
		{Name: "puzzle", Judge: judgePuzzle},
	}
}
