package engine

import (
	"unicode/utf16"
	"unicode/utf8"
)

// byteOffset returns where in a text an offset of JavaScript's lies.
func byteOffset(text string, units int) int {
	for i, r := range text {
		if units <= 0 {
			return i
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}

// firstBytes returns at most so many bytes from the start of a text, in whole characters.
func firstBytes(text string, most int) string {
	if len(text) <= most {
		return text
	}
	for most > 0 && !utf8.RuneStart(text[most]) {
		most--
	}
	return text[:most]
}

// lastBytes is firstBytes for the end of a text.
func lastBytes(text string, most int) string {
	start := max(0, len(text)-most)
	for start < len(text) && !utf8.RuneStart(text[start]) {
		start++
	}
	return text[start:]
}
