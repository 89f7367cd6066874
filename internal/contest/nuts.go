package contest

import (
	"iter"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
)

const (
	nutsLetters = ".#LHXlhx"
	nutsLayout  = "each case of a nuts contest file has the number of rows, the number of columns, and then the rows"
)

// A field is one case of a nuts contest file.
type field struct {
	board  nuts.Board
	number int       // counted from 1
	size   diag.Span // where the case starts
}

// fields yields the cases of a file, and stops after the first error.
func fields(source *diag.Source) iter.Seq2[field, error] {
	return func(yield func(field, error) bool) {
		r := newLetterReader(newScanner(source, nutsLayout), nutsLetters, nuts.Parse)
		for number := 1; r.more(); number++ {
			f, err := readField(r, number)
			if !yield(f, err) || err != nil {
				return
			}
		}
	}
}

func readField(r *letterReader[nuts.Board], number int) (field, error) {
	rows, first, err := r.side("the number of rows")
	if err != nil {
		return field{}, err
	}
	cols, second, err := r.side("the number of columns")
	if err != nil {
		return field{}, err
	}
	size := extent{first.start, second.end}
	board, err := r.board(size, rows, cols)
	if err != nil {
		return field{}, err
	}
	if _, ok := board.Larry(); !ok {
		d := r.fault(size, "case %d has no Larry", number)
		d.Hint = "write L on the cell where Larry lives"
		return field{}, d
	}
	return field{board, number, r.span(size)}, nil
}

// ReadNuts returns every case of a nuts contest file.
func ReadNuts(source *diag.Source) ([]Case[nuts.Board], error) {
	var cases []Case[nuts.Board]
	for f, err := range fields(source) {
		if err != nil {
			return nil, err
		}
		cases = append(cases, Case[nuts.Board]{Board: f.board})
	}
	return cases, nil
}

// LoadNuts returns the board of a bare picture, or of a contest file's first case.
func LoadNuts(source *diag.Source) (nuts.Board, error) {
	s := newScanner(source, nutsLayout)
	if !s.more() || !s.atDigit() {
		return parseAll(s, nuts.Parse)
	}
	f, err := readField(newLetterReader(s, nutsLetters, nuts.Parse), 1)
	if err == nil && s.more() && !s.atDigit() {
		return nuts.Board{}, s.expected("the next case's number of rows")
	}
	return f.board, err
}
