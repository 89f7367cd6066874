package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
)

// Indent returns how deep a line that follows before is indented: the number of lines
// that have left a bracket or a picture open. Inside a string, where spaces would matter, it is not ok.
func Indent(before string) (depth int, ok bool) {
	var open []int // for each open bracket, where its line starts
	lineOf := func(t token) int { return strings.LastIndexByte(before[:t.Start], '\n') + 1 }
	for _, t := range tokensOf(before) {
		switch {
		case t.opens(), t.Class == lang.Picture && !strings.HasSuffix(t.text, "}"):
			open = append(open, lineOf(t))
		case t.closes() && len(open) > 0:
			open = open[:len(open)-1]
		case t.Class == lang.String && t.End == len(before):
			return 0, false
		}
	}
	return len(slices.Compact(open)), true
}
