package contest

import (
	"bufio"
	"io"
	"iter"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

// Case is one case of a contest file.
type Case[B any] struct {
	Board B
	Steps int64       // for robots
	Moves []world.Dir // for the puzzle; some may lead off the board

	at extent // what a judge's messages are about: a field's size, or a puzzle's moves
}

// Format reads the files that hold one world's boards. The errors of both functions are *diag.Diagnostic.
type Format[B any] struct {
	// Load returns the board of a bare picture, or the first board of a file of several.
	Load func(file *diag.Source) (B, error)

	// Cases returns every case of a file.
	Cases func(file *diag.Source) ([]Case[B], error)
}

// A caseReader reads a file's cases, one after another.
type caseReader[B any] struct {
	*scanner
	next     func() (Case[B], error)
	starters string // what a case may start with, besides a digit
}

// cases yields at least one case, or an error, after which it stops.
func (r caseReader[B]) cases() iter.Seq2[Case[B], error] {
	return func(yield func(Case[B], error) bool) {
		for {
			c, err := r.nextWhole()
			if !yield(c, err) || err != nil || r.atEnd() {
				return
			}
		}
	}
}

// nextWhole reads a case, and makes sure that nothing of it is left over.
func (r caseReader[B]) nextWhole() (Case[B], error) {
	c, err := r.next()
	if err == nil && r.more() && !r.atDigit() && !r.atOneOf(r.starters) {
		return Case[B]{}, r.expected("another case or the end of the file")
	}
	return c, err
}

// collect returns all the cases.
func (r caseReader[B]) collect() ([]Case[B], error) {
	var all []Case[B]
	for c, err := range r.cases() {
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// lettersFormat returns the Format of boards of letters. A file that starts with no number is loaded as a bare picture.
func lettersFormat[B any](reader func(*diag.Source) caseReader[B], parse func(string) (B, error), mayBeEmpty bool) Format[B] {
	return Format[B]{
		Load: func(file *diag.Source) (B, error) {
			r := reader(file)
			if r.more() && r.atDigit() {
				c, err := r.nextWhole()
				return c.Board, err
			}
			return parsePicture(r.scanner, extent{0, len(r.text)}, parse)
		},
		Cases: func(file *diag.Source) ([]Case[B], error) {
			if r := reader(file); r.more() || !mayBeEmpty {
				return r.collect()
			}
			return nil, nil
		},
	}
}

// writeLines ends each part with a line end. It does not join them, as one may be large.
func writeLines(out io.Writer, parts []string) error {
	buffered := bufio.NewWriter(out)
	for _, part := range parts {
		// Flush returns the first error of any write.
		_, _ = buffered.WriteString(part)
		_ = buffered.WriteByte('\n')
	}
	return buffered.Flush()
}
