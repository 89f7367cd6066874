package text

import "strings"

// LineAt returns where the line that holds an offset of s starts and ends, without its line end.
func LineAt(s string, offset int) (start, end int) {
	rest, _, _ := strings.Cut(s[offset:], "\n")
	return strings.LastIndexByte(s[:offset], '\n') + 1, offset + len(rest)
}
