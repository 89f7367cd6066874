package text

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

// LineAt returns where the line that holds an offset of s starts and ends, without its line end.
func LineAt(s string, offset int) (start, end int) {
	rest, _, _ := strings.Cut(s[offset:], "\n")
	return strings.LastIndexByte(s[:offset], '\n') + 1, offset + len(rest)
}

// InName reports whether a character may stand in a name, if not at its start.
func InName(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r > unicode.MaxASCII && unicode.IsMark(r)
}

// UTF16Length returns the length of a text as JavaScript and the language server protocol count it.
func UTF16Length(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}
