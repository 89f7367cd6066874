package scan

import (
	"strings"
)

// This file finds where a string or a number ends. The parser works out its value.

// OpeningQuote returns the quote, single or triple, that a string starts with.
func OpeningQuote(s string) string {
	if len(s) >= 3 && s[1] == s[0] && s[2] == s[0] {
		return s[:3]
	}
	return s[:1]
}

// stringLength returns the length of the string that s starts with, and whether it has its closing quote.
func stringLength(s string) (size int, closed bool) {
	quote := OpeningQuote(s)
	for i := len(quote); i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '\n' && len(quote) == 1:
			return i, false
		case c == quote[0] && strings.HasPrefix(s[i:], quote):
			return i + len(quote), true
		}
	}
	return len(s), false
}

// numberLength returns the length of the number that s starts with. Letters
// that cling to it are taken in, except the x of a size.
func numberLength(s string, inSize bool) int {
	digits := func(i int) int { return len(s) - len(strings.TrimLeft(s[i:], "0123456789_")) }
	at := func(i int, set string) bool { return i < len(s) && strings.IndexByte(set, s[i]) >= 0 }
	exponent := func(i int) int {
		sign := i + 1
		if at(sign, "+-") {
			sign++
		}
		if at(i, "eE") && at(sign, "0123456789") {
			return digits(sign)
		}
		return i
	}
	n := digits(0)
	if at(n, ".") && !at(n+1, ".") && (nameLength(s[n+1:]) == 0 || exponent(n+1) > n+1) {
		n = digits(n + 1)
	}
	if n = exponent(n); inSize && startsSizeX(s[n:]) {
		return n
	}
	return n + alphanumericLength(s[n:])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
