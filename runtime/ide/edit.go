package ide

import (
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
)

// Edit replaces a stretch of a script.
type Edit struct {
	Span diag.Span
	Text string
}

// Apply returns a text after edits to it, which are in the order of their places and do not overlap.
func Apply(text string, edits []Edit) string {
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(text[done:e.Span.Start])
		out.WriteString(e.Text)
		done = e.Span.End
	}
	return out.String() + text[done:]
}
