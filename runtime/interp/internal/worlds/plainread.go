package worlds

import (
	"cmp"
	"errors"
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/world"
)

// boardBuilder gathers a plain or declared board row by row.
type boardBuilder struct {
	kind       *Kind
	cells      plain.Builder
	rows, cols int
	// width, unless 0, is the length up to which short rows are filled with spaces.
	width          int
	topEndsInSpace bool
}

// origin is where a row of text comes from, which decides what its white space means.
type origin uint8

const (
	inString origin = iota // every character is a cell
	inFile                 // so it is here, but for what editors and spreadsheets leave behind
	inBraces               // spaces mean nothing
)

// addText adds a row of characters. Its error is a *world.PictureError.
func (bb *boardBuilder) addText(row picture.Row, from origin) error {
	al, previous := bb.kind.alphabet, ' '
	tabbed := from == inFile && strings.Contains(row.Text, "\t") && row.IsTabbed() && !al.lists('\t')
	for i, r := range row.Text {
		if from == inFile && r == '\u00A0' && !al.lists(r) { // a web page's space
			r = ' '
		}
		c := plain.Char(r)
		switch {
		case from == inBraces && text.IsSpace(r), tabbed && r == '\t':
			previous = ' '
			continue
		case picture.IsIgnorable(r) && !al.lists(r):
			continue
		case bb.cells.Len()-bb.rows*bb.cols > world.MaxSide:
			return row.Fault(msg.New("row %d is past the limit of %d cells", bb.rows+1, world.MaxSide), msg.Message{})
		case r == '…' && (from == inBraces && al.allows(plain.Char('.')) || from == inFile && al.lists('.') && !al.lists(r)):
			c = plain.Char('.') // a word processor has made it of three dots
			bb.cells.Add(c)
			bb.cells.Add(c)
		case joins(previous, r) && !al.lists(r):
			return row.Fault(msg.New("row %d has a sign that is made of several characters, among them %U, but a cell holds one", bb.rows+1, r),
				msg.New("use a letter or an emoji that is one character: a flag, a skin tone or an accent that is typed apart makes two"))
		case !al.allows(c) || r == '\n' || r == '\r' || from == inFile && r == '\t' && !al.lists(r):
			return bb.strayCharacter(row, i)
		}
		bb.cells.Add(c)
		previous = r
	}
	return bb.endRow(row)
}

// mayJoin reports whether a character can make one sign with the one before it.
func mayJoin(r rune) bool {
	const firstMark, zeroWidthJoiner = 0x300, 0x200D
	isSkinTone, isTag := 0x1F3FB <= r && r <= 0x1F3FF, 0xE0020 <= r && r <= 0xE007F
	return r >= firstMark && (r == zeroWidthJoiner || isSkinTone || isTag || unicode.In(r, unicode.Mn, unicode.Me, unicode.Regional_Indicator))
}

func joins(previous, r rune) bool {
	return mayJoin(r) && previous != ' ' && (!unicode.Is(unicode.Regional_Indicator, r) || unicode.Is(unicode.Regional_Indicator, previous))
}

// strayCharacter refuses the character at a byte of a row.
func (bb *boardBuilder) strayCharacter(row picture.Row, at int) error {
	r, size := utf8.DecodeRuneInString(row.Text[at:])
	stray, noun := picture.Row{Text: row.Text[at : at+size], Start: row.Start + at}, bb.kind.boardNoun()
	name, _ := text.DescribeFirst(stray.Text)
	switch {
	case r == ' ':
		return stray.Fault(msg.New("a space is not a cell of %s", noun), bb.kind.legend(plain.Char(r)))
	case r == '\t':
		return stray.Fault(msg.New("a tab is not a cell of %s", noun), msg.New("one tab may stand between every two cells, but none of the cells may be left empty"))
	case bb.kind.alphabet.allows(plain.Char(r)): // so it is a line end
		return stray.Fault(msg.New("%s is not a cell of %s", name, noun), msg.New("each row is an item of the list"))
	}
	return stray.Fault(msg.New("%s is not a cell of %s", name, noun), bb.kind.legend(plain.Char(r)))
}

// widthOf returns how many cells a text has, if every character is one.
func widthOf(row string) (width int) {
	for _, r := range row {
		if !picture.IsIgnorable(r) {
			width++
		}
	}
	return width
}

// endRow checks the length of the row that has just been added. Its error is a *world.PictureError.
func (bb *boardBuilder) endRow(row picture.Row) error {
	width := bb.cells.Len() - bb.rows*bb.cols
	for ; width < min(bb.width, world.MaxSide); width++ {
		bb.cells.Add(plain.Char(' '))
	}
	if bb.rows++; bb.rows == 1 {
		bb.cols, bb.topEndsInSpace = width, strings.HasSuffix(row.Text, " ")
	} else if width != bb.cols {
		hint := msg.New("all rows of a board are equally long")
		if strings.HasSuffix(row.Text, " ") || bb.topEndsInSpace {
			hint = msg.New("all rows of a board are equally long, and a space at the end of a row is a cell too")
		}
		return row.Fault(picture.Ragged(row, bb.rows, width, bb.cols).Say(), hint)
	}
	if err := picture.CheckSize(bb.rows, bb.cols); err != nil {
		return row.Fault(msg.Of(err), msg.Message{})
	}
	return nil
}

func (bb *boardBuilder) finish(a *value.Account) (Board, error) {
	if bb.rows == 0 {
		return nil, picture.NoRows("", "")
	}
	if err := a.Work(int64(bb.cells.Len() / 4)); err != nil {
		return nil, err
	}
	return bb.kind.newBoard(a, bb.rows, bb.cols, bb.cells.Cells(bb.kind.alphabet.blank))
}

// spaceHint is the way to write a board in which spaces are cells.
const spaceHint msg.Text = `between braces a space is no cell; to keep spaces, write the rows after from, as in from ["# #", "#  "]`

// comment matches a picture in which a row seems to end in one.
var comment = regexp.MustCompile(`(^|\s)# \pL{2}`)

// parsePicture reads what stands between a grid's braces, where spaces mean nothing and a slash ends a row.
func (k *Kind) parsePicture(a *value.Account, braced string) (Board, error) {
	if k.alphabet.lists(' ') {
		if row, found := picture.FirstWithSpaces(braced); found {
			return nil, row.Fault(msg.New("a space is a cell of the world %s, but a picture between braces cannot hold one", k.Name), msg.New(spaceHint))
		}
	}
	bb := boardBuilder{kind: k}
	for row := range picture.Rows(braced) {
		before := bb.rows
		if bad, ok := errors.AsType[*world.PictureError](bb.addText(row, inBraces)); ok {
			if comment.MatchString(braced[:row.Start+len(row.Text)]) {
				return nil, withHint(bad, "inside a picture # is a cell, and starts no comment; write the comment above the grid")
			} else if _, hasSpaces := picture.FirstWithSpaces(braced); hasSpaces && bb.rows > before { // so the row is ragged
				return nil, withHint(bad, spaceHint)
			}
			return nil, bad
		}
	}
	if bb.rows > 0 {
		if bad := picture.CheckSpacing(braced, k.alphabet.blank.Char()); bad != nil {
			return nil, withHint(bad, spaceHint)
		}
	}
	return bb.finish(a)
}

func withHint(bad *world.PictureError, hint msg.Text) *world.PictureError {
	return world.NewPictureError(bad.Start, bad.End, bad.Say(), msg.New(hint))
}

// linesOf yields the lines of a text, without their ends.
func linesOf(content string) iter.Seq[picture.Row] {
	return func(yield func(picture.Row) bool) {
		start := 0
		for line := range strings.Lines(content) {
			if !yield(picture.Row{Text: strings.TrimRight(line, "\r\n"), Start: start}) {
				return
			}
			start += len(line)
		}
	}
}

// fromLines returns the board in which every character of the lines is a cell.
func (k *Kind) fromLines(a *value.Account, lines []picture.Row, from origin) (Board, error) {
	bb := boardBuilder{kind: k}
	for i := 0; i < len(lines) && k.alphabet.lists(' '); i++ {
		bb.width = max(bb.width, widthOf(strings.ReplaceAll(lines[i].Text, "\t", "")))
	}
	for _, line := range lines {
		if err := cmp.Or(bb.addText(line, from), a.Scan(bb.cols)); err != nil {
			return nil, err
		}
	}
	return bb.finish(a)
}

// fromValue reads a text, another board, or a list of rows that are each a string or a list of cells.
func (k *Kind) fromValue(a *value.Account, v value.Value) (Board, error) {
	if v.Is(value.KindString) {
		return k.fromText(a, v.Str())
	}
	if other, ok := BoardOf(v); ok {
		return k.fromBoard(a, other)
	}
	const hint = `give it as "a.\n.#", as ["a.", ".#"], or as [[1, 2], [3, 4]]`
	rows, ok := v.Sequence()
	if !ok {
		return nil, fault.New("a board comes from a string or a list of rows, not %s", v.Noun()).WithHint(hint)
	}
	bb := boardBuilder{kind: k}
	for i := 0; i < min(len(rows), world.MaxSide) && k.alphabet.lists(' '); i++ {
		length, _ := value.Len(a, rows[i]) // what has no length is refused below
		if rows[i].Is(value.KindString) && length <= 2*world.MaxSide {
			length = int64(widthOf(rows[i].Str()))
		}
		bb.width = max(bb.width, int(min(length, world.MaxSide)))
	}
	for i, row := range rows {
		var err error
		if cells, isList := row.Sequence(); isList {
			err = bb.addCells(cells)
		} else if row.Is(value.KindString) {
			err = bb.addText(picture.Row{Text: row.Str()}, inString)
		} else {
			return nil, fault.New("a row is a string or a list of cells, but row %d is %s", i+1, row.Noun()).WithHint(hint)
		}
		if err = cmp.Or(err, a.Scan(8*bb.cols)); err != nil {
			return nil, WithRow(err, row)
		}
	}
	b, err := bb.finish(a)
	return b, WithRow(err, value.None())
}

// fromBoard returns a board with the cells of another, but not its state.
func (k *Kind) fromBoard(a *value.Account, other Board) (Board, error) {
	bb := boardBuilder{kind: k}
	cells := make([]value.Value, other.Cols())
	for row := range other.Rows() {
		for col := range cells {
			cells[col], _ = other.Index(value.Pair(row, col)) // which lies on the board
		}
		if err := cmp.Or(bb.addCells(cells), a.Scan(8*len(cells))); err != nil {
			return nil, err
		}
	}
	return bb.finish(a)
}

func (bb *boardBuilder) addCells(cells []value.Value) error {
	for _, v := range cells[:min(len(cells), world.MaxSide+1)] {
		c, err := bb.kind.readContent(v)
		if err != nil {
			return err
		}
		bb.cells.Add(c)
	}
	return bb.endRow(picture.Row{})
}

func (k *Kind) fromText(a *value.Account, content string) (Board, error) {
	var lines []picture.Row
	for line := range linesOf(strings.Trim(content, "\r\n")) {
		if lines = append(lines, line); len(lines) > world.MaxSide {
			break
		}
	}
	b, err := k.fromLines(a, lines, inString)
	row := value.None()
	if bad, ok := errors.AsType[*world.PictureError](err); ok {
		for _, line := range lines {
			if line.Start <= bad.Start {
				row = value.String(line.Text)
			}
		}
	}
	return b, WithRow(err, row)
}

// WithRow turns a picture's error, whose place means nothing outside a script or a file, into one that quotes the row.
func WithRow(err error, row value.Value) error {
	bad, ok := errors.AsType[*world.PictureError](err)
	if !ok {
		return err
	}
	d := fault.Saying(bad.Say()).Hinting(bad.SayHint())
	if row != value.None() {
		d.WithDetail(msg.New("the row is %s", value.Brief(row)))
	}
	return d
}

// InSource gives a *world.PictureError its place in the text that starts where span does. It returns any other error as it is.
// If span holds the picture, and a sign of another keyboard is at fault, there is a fix that makes all such signs in it plain.
func InSource(span diag.Span, err error) error {
	bad, ok := errors.AsType[*world.PictureError](err)
	if !ok {
		return err
	}
	d := diag.Saying(diag.Span{Source: span.Source, Start: span.Start + bad.Start, End: span.Start + bad.End}, bad.Say()).Hinting(bad.SayHint())
	if sign, size := utf8.DecodeRuneInString(d.Span.Text()); size == bad.End-bad.Start && text.PlainSign(sign) != sign {
		d.Hinting(msg.Lines(msg.New("type a plain %c", text.PlainSign(sign)), bad.SayHint()))
		if d.Span.End <= span.End {
			d.WithFix(diag.Fix{Title: msg.New("Make all such signs plain"), Span: span, Text: strings.Map(text.PlainSign, span.Text())})
		}
	}
	return d
}
