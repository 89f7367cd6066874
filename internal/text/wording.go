package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
)

// lookAlikes names what word processors and web pages put in place of plain characters.
var lookAlikes = [...]struct {
	characters string
	name       msg.Text
}{
	{"“”„‟‘’‚‛", "the curly quote %c (%U)"},
	{"«»‹›", "the angle quote %c (%U)"},
	{"′″", "the prime mark %c (%U)"},
	{"‐‑‒–—―", "the long dash %c (%U)"},
	{"−", "the typeset minus sign %c (%U)"},
	{"…", "the ellipsis %c (%U)"},
	{"×", "the multiplication sign %c (%U)"},
	{"·•", "the raised dot %c (%U)"},
}

// SaveAsUTF8 is the hint for a file in an encoding that cannot be read.
const SaveAsUTF8 = "save the file again, with UTF-8 as its encoding"

// OtherEncoding reports whether s shows signs of an encoding other than UTF-8:
// bytes that are not valid, or the zeros of UTF-16 without a byte-order mark.
func OtherEncoding(s string) bool { return !utf8.ValidString(s) || strings.Contains(s, "\x00") }

// DescribeFirst names the first character of s for a message, as in
// `the letter Q` or `the curly quote “ (U+201C)`, and returns its size in bytes.
func DescribeFirst(s string) (name msg.Message, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case size == 0:
		return msg.New("the end of the text"), 0
	case r == utf8.RuneError && size == 1:
		return msg.New("the byte 0x%02X (this text is not saved as UTF-8)", s[0]), size
	case r == 0: // every other byte of UTF-16 without a byte-order mark
		return msg.New("the invisible character U+0000 (this text is not saved as UTF-8)"), size
	case !unicode.IsGraphic(r) || unicode.IsSpace(r):
		return msg.New("the invisible character %U", r), size
	case r < utf8.RuneSelf && unicode.IsLetter(r):
		return msg.New("the letter %c", r), size
	case r < utf8.RuneSelf:
		return msg.New("the character '%c'", r), size
	}
	for _, kind := range lookAlikes {
		if strings.ContainsRune(kind.characters, r) {
			return msg.New(kind.name, r, r), size
		}
	}
	return msg.New("the character '%c' (%U)", r, r), size
}

// PlainSign returns the ASCII for a full-width form, for Chinese and Arabic punctuation, and for any script's digit; or else r.
func PlainSign(r rune) rune {
	const others, plain = "。、【】〔〕《》،؛", ".,[][]<>,;"
	switch i := slices.Index([]rune(others), r); {
	case i >= 0:
		return rune(plain[i])
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r >= utf8.RuneSelf && unicode.IsDigit(r):
		zero := r
		for unicode.IsDigit(zero - 1) { // Unicode keeps each script's digits in a row, from 0 to 9
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
