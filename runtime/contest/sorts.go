package contest

import (
	"regexp"

	"github.com/gridlang/gridlang/internal/safefile"
)

// The sorts of file that the contests' tools write. They are told by their shape, whichever the contest.
var (
	InputFile = safefile.Sort{
		Name: "a contest's input", Endings: []string{".in"},
		Holds: shaped(`(?i)^\s*\d+\s+\d[\d\s]*[.#UDLRXE][\d\s.#UDLRXE]*$`),
	}
	OutputFile = safefile.Sort{
		Name: "a contest's output", Endings: []string{".out", ".ans", ".ok"},
		Holds: shaped(`^[\d\s]*$|^\s*\d+\s+[.UDLRX][\d\s.UDLRX]*$`),
	}
)

// shaped tests whether the start of a file matches a pattern.
func shaped(pattern string) func([]byte) bool {
	return safefile.HoldsText(func(text string) bool {
		const enough = 1 << 18 // for the tiles of the largest puzzle, and what follows them
		return regexp.MustCompile(pattern).MatchString(text[:min(len(text), enough)])
	})
}
