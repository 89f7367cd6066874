package terminal

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is one press of a key, or something else that a reader of keys must hear of.
type Key struct {
	Code Code
	Text string // of a Paste, with "\n" line ends
}

// Code is the character that a key types, or one of the constants. Ctrl and Alt
// combine with either, as in Ctrl|'r' and Alt|Left.
type Code rune

// The codes that are no characters.
const (
	Enter Code = unicode.MaxRune + 1 + iota
	Tab
	BackTab // Shift-Tab
	Backspace
	Escape
	Up
	Down
	Left
	Right
	Home
	End
	PageUp
	PageDown
	Delete
	Paste   // Text was pasted
	Resized // the window changed its size
	Resumed // the process was stopped, so others have written on the screen
	unknown

	Ctrl Code = 1 << 24
	Alt  Code = 1 << 25
)

// IsCharacter reports whether the key types a character.
func (c Code) IsCharacter() bool { return c <= unicode.MaxRune }

const (
	escape     = 0x1b
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// decode returns the first key of data and its size, or 0 if more must come to
// finish it. With final set, no more will: what there is makes the key.
func decode(data []byte, final bool) (key Key, size int) {
	if rest, ok := bytes.CutPrefix(data, []byte(pasteStart)); ok {
		pasted, after, ended := bytes.Cut(rest, []byte(pasteEnd))
		if !ended && !final {
			return Key{}, 0
		}
		return Key{Code: Paste, Text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(pasted))}, len(data) - len(after)
	}
	code, size := decodeCode(data)
	switch {
	case size > 0 || !final || len(data) == 0:
		return Key{Code: code}, size
	case data[0] == escape && (len(data) == 1 || data[1] == escape):
		return Key{Code: Escape}, 1
	}
	return Key{Code: unknown}, len(data)
}

func decodeCode(data []byte) (code Code, size int) {
	switch {
	case len(data) == 0 || data[0] != escape:
		return decodeCharacter(data)
	case len(data) == 1:
		return 0, 0
	case data[1] == '[' || data[1] == 'O':
		return decodeSequence(data)
	case data[1] == escape && len(data) > 2 && data[2] != '[' && data[2] != 'O':
		return Escape, 1
	}
	if code, size = decodeCode(data[1:]); size == 0 {
		return 0, 0
	}
	return Alt | code, size + 1
}

func decodeCharacter(data []byte) (code Code, size int) {
	if !utf8.FullRune(data) {
		return 0, 0
	}
	r, size := utf8.DecodeRune(data)
	switch {
	case r == '\r' || r == '\n':
		return Enter, size
	case r == '\t':
		return Tab, size
	case r == '\b' || r == 0x7f:
		return Backspace, size
	case r > 0 && r < ' ':
		return Ctrl | Code(unicode.ToLower(r+'@')), size
	case unicode.IsControl(r) || r == utf8.RuneError:
		return unknown, size
	}
	return Code(r), size
}

// decodeSequence decodes ESC [ or ESC O, then parameters, then a final byte.
func decodeSequence(data []byte) (code Code, size int) {
	if bytes.HasPrefix(data, []byte("\x1b[[")) { // the Linux console's F1 to F5
		if len(data) < 4 {
			return 0, 0
		}
		return unknown, 4
	}
	end := 2
	for end < len(data) && data[end] >= ' ' && data[end] < '@' {
		end++
	}
	switch {
	case end == len(data):
		return 0, 0
	case data[end] < ' ' || data[end] > '~':
		return unknown, end
	}
	name, modifier, _ := strings.Cut(string(data[2:end]), ";")
	if data[end] != '~' {
		name = string(data[end])
	}
	code = cmp.Or(namedKeys[name], unknown)
	switch modifier {
	case "3", "4", "9":
		code |= Alt
	case "5", "6":
		code |= Ctrl
	}
	return code, end + 1
}

// namedKeys are the keys that a sequence names by its letter or its number.
var namedKeys = map[string]Code{
	"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End, "M": Enter, "Z": BackTab,
	"1": Home, "7": Home, "4": End, "8": End, "3": Delete, "5": PageUp, "6": PageDown,
}
