package exercise

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
)

// withheldTests counts the hidden tests that a handout lacks. The handout records
// them in a comment on its first line, so every release of grid can run it.
type withheldTests struct{ count, worth int64 }

// withheldLine is the form of that line, in whatever language the handout was made.
var withheldLine = regexp.MustCompile(`^# (\d{1,10}) more tests?, worth (\d{1,10}) points?, will run only at marking\.(?m:$)`)

func (w withheldTests) say() msg.Message {
	return msg.Plural(w.count, "%d more test, worth %s, will run only at marking.", "%d more tests, worth %s, will run only at marking.", w.count, points(w.worth))
}

func points(n int64) msg.Message { return msg.Plural(n, "%d point", "%d points", n) }

// withheld reads a handout's notice, and returns where the text goes on after it.
func (e *Exercise) withheld() (w withheldTests, end int) {
	found := withheldLine.FindStringSubmatch(e.file.Source.Text)
	if found == nil {
		return w, 0
	}
	w.count, _ = strconv.ParseInt(found[1], 10, 64) // they are a few digits
	w.worth, _ = strconv.ParseInt(found[2], 10, 64)
	return w, len(found[0])
}

// Notice tells of the tests which a handout lacks, if there are any.
func (e *Exercise) Notice() msg.Message {
	if w, _ := e.withheld(); w.count > 0 {
		return w.say()
	}
	return msg.Message{}
}

// IsHandout reports whether the exercise holds nothing that a handout would leave out.
func (e *Exercise) IsHandout() bool {
	return e.header.Model == nil && e.header.Debrief == nil && !slices.ContainsFunc(e.file.Stmts, isHiddenTest)
}
