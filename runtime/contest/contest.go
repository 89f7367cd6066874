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
)

// MaxFileSize is the most bytes that a contest file may have.
const MaxFileSize = 256 << 20

// Judge writes a contest's output for an input; nothing, if the input cannot be read. It passes to report
// its warnings, and each case that has no proven answer, after which it goes on and ends with ErrUnanswered.
type Judge func(ctx context.Context, input *diag.Source, out io.Writer, report func(error)) error

// Contest is what differs between the contests.
type Contest struct {
	Name  string // the world's name
	Judge Judge

	// ManyCases tells whether the original contest's files hold several cases.
	// The readers here take several in every kind of file.
	ManyCases bool

	// Stem is the name, less .in and .out, of the files that a program reads and writes where it uses files.
	Stem string

	check  func(Shape) error           // refuses a shape that the contest cannot have
	random func(rng, Shape) randomCase // draws a case of a shape that passed
	ladder func(Shape) ladder          // plans a set of tests up to a shape that passed

	// solvable is random for a program that prints moves; nil if moves solve nothing here.
	solvable func(rng, Shape) randomCase
}

// All returns the contests.
func All() []Contest {
	return []Contest{
		{Name: "robots", Stem: "roboti", Judge: judgeRobots, check: checkRobotsShape, random: randomRobots, ladder: robotsLadder},
		{Name: "nuts", Stem: "nuts", Judge: judgeNuts, check: checkNutsShape, random: randomNuts, ladder: nutsLadder, solvable: randomNuts, ManyCases: true},
		{Name: "puzzle", Stem: "puzzle", Judge: judgePuzzle, check: checkPuzzleShape, random: randomPuzzle, ladder: puzzleLadder, solvable: randomScramble},
	}
}
