// Package text turns a file's bytes into clean text, and words things for
// messages. Scripts, pictures and contest input all pass through it.
package text

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Decode returns a file's text as UTF-8 with "\n" line ends. It reads UTF-16,
// and drops a byte-order mark and a closing Ctrl-Z. Bytes of any other encoding
// stay as they are, for the reader to report where they matter.
func Decode(s string) string {
	if order := utf16Order(s); order != nil {
		data, units := []byte(s), make([]uint16, len(s)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		s = string(utf16.Decode(units))
	}
	s = strings.TrimLeft(s, "\uFEFF")
	if strings.Contains(s, "\r") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	if body := strings.TrimRight(s, "\n"); strings.HasSuffix(body, "\x1a") {
		s = strings.TrimRight(body, "\x1a")
	}
	return s
}

// utf16Order returns the byte order of UTF-16 text, or nil for anything else.
// Without a mark, UTF-16 shows by the zero bytes of its first two characters.
func utf16Order(data string) binary.ByteOrder {
	unmarked := func(low, high int) bool {
		return len(data) >= 4 && len(data)%2 == 0 &&
			data[low] != 0 && data[high] == 0 && data[low+2] != 0 && data[high+2] == 0
	}
	switch {
	case strings.HasPrefix(data, "\xFF\xFE"), unmarked(0, 1):
		return binary.LittleEndian
	case strings.HasPrefix(data, "\xFE\xFF"), unmarked(1, 0):
		return binary.BigEndian
	}
	return nil
}

// IsSpace reports whether r is white space that does not end a line. That
// takes in the no-break and zero-width spaces that web pages leave behind.
func IsSpace(r rune) bool {
	return r != '\n' && (unicode.IsSpace(r) || r == '\u200B' || r == '\u2060' || r == '\uFEFF')
}
