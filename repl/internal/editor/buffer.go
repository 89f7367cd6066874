package editor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"github.com/gridlang/gridlang/internal/text"
)

// buffer is valid UTF-8 text and a cursor in it.
type buffer struct {
	text string
	pos  int
}

func bufferOf(text string) buffer { return buffer{text, len(text)} }

func (b buffer) lineStart() int { return strings.LastIndexByte(b.text[:b.pos], '\n') + 1 }

func (b buffer) lineEnd() int {
	_, end := text.LineAt(b.text, b.pos)
	return end
}

// line returns the cursor's line, split at the cursor.
func (b buffer) line() (before, after string) {
	return b.text[b.lineStart():b.pos], b.text[b.pos:b.lineEnd()]
}

// inMargin reports whether only white space stands before the cursor on its line.
func (b buffer) inMargin() bool { return isBlank(b.text[b.lineStart():b.pos]) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// replace puts text in place of a stretch, and the cursor after it.
func (b *buffer) replace(start, end int, text string) {
	b.text, b.pos = b.text[:start]+text+b.text[end:], start+len(text)
}

func (b *buffer) insert(text string) { b.replace(b.pos, b.pos, text) }

// left returns where the character before the cursor starts. A character is
// what the eye takes for one, such as a letter with its accents.
func (b buffer) left() int {
	before, _ := b.line()
	size := min(1, b.pos) // of the line end, if the line has nothing before the cursor
	for characters := graphemes.FromString(before); characters.Next(); {
		size = len(characters.Value())
	}
	return b.pos - size
}

// right returns where the character under the cursor ends.
func (b buffer) right() int { return b.pos + len(graphemes.FromString(b.text[b.pos:]).First()) }

func notInWord(r rune) bool { return !text.InName(r) }

// wordLeft and wordRight know every alphabet, where readline's words are ASCII only.
func (b buffer) wordLeft() int {
	return len(strings.TrimRightFunc(strings.TrimRightFunc(b.text[:b.pos], notInWord), text.InName))
}

func (b buffer) wordRight() int {
	return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(b.text[b.pos:], notInWord), text.InName))
}

// fieldLeft returns where the run without white space before the cursor starts.
func (b buffer) fieldLeft() int {
	before := strings.TrimRightFunc(b.text[:b.pos], unicode.IsSpace)
	return len(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) }))
}

// moveToLineAt moves the cursor to the line that holds pos, in the same column if it has one.
func (b *buffer) moveToLineAt(pos int) {
	before, _ := b.line()
	b.pos = pos
	b.pos = b.lineStart()
	for end, room := b.lineEnd(), columns(before); b.pos < end; b.pos = b.right() {
		if room -= columns(b.text[b.pos:b.right()]); room < 0 {
			break
		}
	}
}

// printable returns text without what could steer the terminal. Tabs and line ends stay.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, string(utf8.RuneError)))
}
