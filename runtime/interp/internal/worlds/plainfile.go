package worlds

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/world"
)

// boardsIn yields the lines of each board of a file. Empty lines and comments part the boards.
func (k *Kind) boardsIn(file string) iter.Seq[[]picture.Row] {
	hasComments := k.alphabet.listed != nil && !k.alphabet.lists(';')
	return func(yield func([]picture.Row) bool) {
		var lines []picture.Row
		for line := range linesOf(file) {
			if !k.alphabet.allows(plain.Char(' ')) {
				line.Text = strings.TrimRightFunc(line.Text, text.IsSpace)
			}
			isComment := hasComments && strings.HasPrefix(strings.TrimLeftFunc(line.Text, text.IsSpace), ";")
			if !isComment && !k.partsBoards(line, lines, file) {
				// A board with a row too many is refused, so the rest need not be kept.
				if len(lines) <= world.MaxSide {
					lines = append(lines, line)
				}
				continue
			}
			if len(lines) > 0 && !yield(lines) {
				return
			}
			lines = nil
		}
		if len(lines) > 0 {
			yield(lines)
		}
	}
}

// partsBoards reports whether a line is empty. One of spaces alone is a row
// only if a space is allowed, and it is just as long as the row above or below it.
func (k *Kind) partsBoards(line picture.Row, above []picture.Row, file string) bool {
	if strings.TrimFunc(line.Text, text.IsSpace) != "" {
		return false
	}
	if line.Text == "" {
		return true
	}
	_, below, _ := strings.Cut(file[line.Start:], "\n")
	neighbour, _, _ := strings.Cut(below, "\n")
	if len(above) > 0 {
		neighbour = above[len(above)-1].Text
	}
	return utf8.RuneCountInString(strings.TrimSuffix(neighbour, "\r")) != utf8.RuneCountInString(line.Text)
}

func (k *Kind) loadFile(r *run.Run, file *diag.Source) (Board, error) {
	if k.readsLevels() {
		return k.firstLevel(r, file)
	}
	for lines := range k.boardsIn(file.Text) {
		b, err := k.fromLines(&r.Account, lines, inFile)
		return b, InSource(diag.Span{Source: file}, err)
	}
	return nil, noBoardIn(file)
}

func noBoardIn(file *diag.Source) error { return fault.New("%s holds no board", file.Name) }

func (k *Kind) readCases(r *run.Run, file *diag.Source) (value.Value, error) {
	if k.readsLevels() {
		return k.readLevels(r, file)
	}
	var cases value.List
	defer r.Hold([]value.Value{cases.Value()})()
	for lines := range k.boardsIn(file.Text) {
		b, err := k.fromLines(&r.Account, lines, inFile)
		if err == nil {
			err = cases.Append(&r.Account, value.Of(&fileCase{board: b, title: value.None(), fields: caseFields}))
		}
		if err != nil {
			return value.None(), InSource(diag.Span{Source: file}, err)
		}
	}
	return cases.Value(), nil
}
