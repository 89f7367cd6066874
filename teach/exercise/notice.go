package exercise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
)

// withheldTests counts the hidden tests that a handout lacks. The handout records
// them in a comment on its first line, so every release of grid can run it.
type withheldTests struct{ count, worth int64 }

func (w withheldTests) String() string {
	return fmt.Sprintf("%s, worth %s, will run only at marking.", text.Count(w.count, "more test"), text.Count(w.worth, "point"))
}

// withheld reads a handout's notice, and returns where the text goes on after it.
func (e *Exercise) withheld() (w withheldTests, end int) {
	line, _, _ := strings.Cut(e.file.Source.Text, "\n")
	var noun string
	if _, err := fmt.Sscanf(line, "# %d more %s worth %d", &w.count, &noun, &w.worth); err != nil || line != "# "+w.String() {
		return withheldTests{}, 0
	}
	return w, len(line)
}

// Notice returns the sentence that tells of the tests which a handout lacks, or "" if there are none.
func (e *Exercise) Notice() string {
	if w, _ := e.withheld(); w.count > 0 {
		return w.String()
	}
	return ""
}

// IsHandout reports whether the exercise holds nothing that a handout would leave out.
func (e *Exercise) IsHandout() bool {
	return e.header.Model == nil && e.header.Debrief == nil && !slices.ContainsFunc(e.file.Stmts, isHiddenTest)
}
