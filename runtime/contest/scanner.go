package contest

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

// An extent is a stretch of a file's text, in bytes.
type extent struct{ start, end int }

// A scanner is a place in a file.
type scanner struct {
	source *diag.Source
	text   string // the source's text, or one as long in which comments are spaces
	pos    int
	format msg.Text // the file's format in a sentence, as a hint
}

func newScanner(source *diag.Source, format msg.Text) *scanner {
	return &scanner{source: source, text: source.Text, format: format}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isBlank(r rune) bool { return r == '\n' || text.IsSpace(r) }

// skip moves past the characters that match, and returns them.
func (s *scanner) skip(match func(rune) bool) string {
	start := s.pos
	s.pos = len(s.text) - len(strings.TrimLeftFunc(s.text[start:], match))
	return s.text[start:s.pos]
}

// more moves to the next token and reports whether there is one.
func (s *scanner) more() bool {
	s.skip(isBlank)
	return !s.atEnd()
}

func (s *scanner) atEnd() bool   { return s.pos == len(s.text) }
func (s *scanner) atDigit() bool { return !s.atEnd() && isDigit(s.text[s.pos]) }

func (s *scanner) atOneOf(letters string) bool {
	return !s.atEnd() && strings.IndexByte(letters, s.text[s.pos]) >= 0
}

// here returns the extent of the word that comes next, or the place after the
// last one at the end of the file.
func (s *scanner) here() extent {
	if s.atEnd() {
		end := len(strings.TrimRightFunc(s.text, isBlank))
		return extent{end, end}
	}
	ahead := *s
	ahead.skip(func(r rune) bool { return !isBlank(r) })
	return extent{s.pos, ahead.pos}
}

// describe names what comes next for a message: a short word in quotes, or else
// the character that is odd in it.
func (s *scanner) describe() msg.Message {
	const longest = 24
	if s.atEnd() {
		return msg.New("the end of the file")
	}
	word := s.text[s.pos:s.here().end]
	odd := strings.IndexFunc(word, func(r rune) bool { return r >= utf8.RuneSelf || !unicode.IsGraphic(r) })
	switch {
	case odd >= 0 || len(word) == 1 && !s.atDigit():
		name, _ := text.DescribeFirst(word[max(odd, 0):])
		return msg.New("%s", name)
	case len(word) > longest:
		word = word[:longest] + "..."
	}
	return msg.Verbatim(`"` + word + `"`)
}

// number reads a whole number, called what in messages. Only white space or
// one of the characters in followers may come straight after it. A number that
// is too large comes back as the largest there is, with its error.
func (s *scanner) number(what msg.Text, followers string) (int64, extent, error) {
	s.more()
	start := s.pos
	digits := s.skip(func(r rune) bool { return '0' <= r && r <= '9' })
	next, _ := utf8.DecodeRuneInString(s.text[s.pos:])
	if digits == "" || !s.atEnd() && !isBlank(next) && !strings.ContainsRune(followers, next) {
		s.pos = start
		return 0, extent{}, s.expected("%s (a whole number)", what)
	}
	at := extent{start, s.pos}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return n, at, s.fault(at, "%s is past the limit of %d", what, n)
	}
	return n, at, nil
}

// expected returns the error for a token that is not what must come next.
func (s *scanner) expected(what msg.Text, args ...any) *diag.Diagnostic {
	if strings.TrimLeftFunc(s.text, isBlank) == "" {
		return s.fault(extent{}, "the input is empty")
	}
	d := s.fault(s.here(), "expected %s, but found %s", msg.New(what, args...), s.describe())
	if first, _ := utf8.DecodeRuneInString(s.text[s.pos:]); unicode.IsLetter(first) && s.atLineStart() && !text.OtherEncoding(s.text[s.pos:s.here().end]) {
		d.WithHint("%s; if this line is a title, take it out", s.format)
	}
	return d
}

func (s *scanner) atLineStart() bool {
	before := strings.TrimRightFunc(s.text[:s.pos], text.IsSpace)
	return before == "" || strings.HasSuffix(before, "\n")
}

func (s *scanner) span(at extent) diag.Span {
	return diag.Span{Source: s.source, Start: at.start, End: at.end}
}

func (s *scanner) fault(at extent, message msg.Text, args ...any) *diag.Diagnostic {
	return s.diagnostic(at, msg.New(message, args...), msg.New(s.format))
}

// diagnostic returns an error at a place in the file. If what stands there is
// not UTF-8 then that is the cause, and the hint says how to mend it.
func (s *scanner) diagnostic(at extent, message, hint msg.Message) *diag.Diagnostic {
	if text.OtherEncoding(s.text[at.start:at.end]) {
		hint = msg.New(text.SaveAsUTF8)
	}
	return diag.Saying(s.span(at), message).Hinting(hint)
}

// raggedRow returns the error for a row that has another width than the size says.
func (s *scanner) raggedRow(row extent, number int, has msg.Message, size extent, cols int) *diag.Diagnostic {
	line, _ := s.span(size).Position()
	return s.fault(row, "row %d has %s, but the size on line %d says that a row has %d", number, has, line, cols)
}

// wrongRowCount returns the error for the last row of too few, or the first of too many.
func (s *scanner) wrongRowCount(row extent, number int, size extent, rows int) error {
	line, _ := s.span(size).Position()
	message := msg.Plural(rows, "this is row %d, but the size on line %d says there is %d row",
		"this is row %d, but the size on line %d says there are %d rows", number, line, rows)
	if number < rows {
		message = msg.Plural(rows, "the board ends after row %d, but the size on line %d says there is %d row",
			"the board ends after row %d, but the size on line %d says there are %d rows", number, line, rows)
	}
	return s.diagnostic(row, message, msg.New(s.format))
}

func countOfNumbers(n int) msg.Message { return msg.Plural(n, "%d number", "%d numbers", n) }

// counted returns "1 row" or "3 rows", for the judges, which speak English.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// thereAre returns "is 1 row" or "are 3 rows".
func thereAre(n int, noun string) string {
	if n == 1 {
		return "is " + counted(n, noun)
	}
	return "are " + counted(n, noun)
}

// parseRows joins stretches of the file as the rows of a picture and gives that
// to a kernel's parser, whose error it puts back in its place in the file.
func parseRows[B any](s *scanner, rows []extent, parse func(string) (B, error)) (B, error) {
	if s.areLines(rows) {
		return parsePicture(s, extent{rows[0].start, rows[len(rows)-1].end}, parse)
	}
	var picture strings.Builder
	for _, row := range rows {
		picture.WriteString(strings.ReplaceAll(s.text[row.start:row.end], "\n", " "))
		picture.WriteByte('\n')
	}
	board, err := parse(picture.String())
	return board, s.locate(err, rows...)
}

// areLines reports whether the rows are lines that follow one another, and so a picture as they stand.
func (s *scanner) areLines(rows []extent) bool {
	for i, row := range rows {
		if strings.Contains(s.text[row.start:row.end], "\n") || i > 0 && s.text[rows[i-1].end:row.start] != "\n" {
			return false
		}
	}
	return true
}

// parsePicture reads a stretch of the file as a bare picture.
func parsePicture[B any](s *scanner, at extent, parse func(string) (B, error)) (B, error) {
	board, err := parse(s.text[at.start:at.end])
	return board, s.locate(err, at)
}

// locate gives a place in the file to an error in the picture made of these rows.
func (s *scanner) locate(err error, rows ...extent) error {
	fault, ok := errors.AsType[*world.PictureError](err)
	if !ok {
		return err
	}
	inFile := func(offset int) int {
		for _, row := range rows {
			if offset <= row.end-row.start {
				return row.start + offset
			}
			offset -= row.end - row.start + 1
		}
		return rows[len(rows)-1].end
	}
	return s.diagnostic(extent{inFile(fault.Start), inFile(fault.End)}, fault.Say(), fault.SayHint())
}
