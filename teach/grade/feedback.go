package grade

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/teach/exercise"
)

// exerciseFeedback tells a student how a file did. It shows nothing of a hidden
// test but what that earned, whatever the teacher's own report shows.
func exerciseFeedback(e *exercise.Exercise, fileName string, result exercise.Result) string {
	result = result.Redacted()
	var body strings.Builder
	body.WriteString("file: " + exercise.Clean(fileName) + "\n")
	if result.Advice != "" {
		body.WriteString("note: " + result.Advice + "\n")
	}
	if result.Fault != nil {
		body.WriteString(e.ExplainFault(result, false))
		result.Tests = nil
	}
	for _, test := range result.Tests {
		body.WriteString(exercise.Verdict(test, false) + "\n")
		if !test.Passed() && !test.Hidden {
			body.WriteString(exercise.Indent(e.ExplainTest(test, false)))
		}
	}
	return fmt.Sprintf("%s: %v/%d\n%s", exercise.Clean(e.Title), result.Score(), e.Total, exercise.Indent(body.String()))
}

// feedbackNames returns a file's name for each label. None holds a separator,
// is special on any system, or differs from another only in case.
func feedbackNames(labels []string) []string {
	const longest = 150 // in bytes; most systems allow 255
	names, taken := make([]string, len(labels)), map[string]bool{}
	for i, label := range labels {
		stem := strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == ' ' || r == '-' {
				return r
			}
			return '_'
		}, filepath.ToSlash(label))
		stem = strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), longest)], ""), " _-")
		if stem == "" || isDeviceName(stem) {
			stem = "student_" + stem
		}
		names[i] = stem + ".txt"
		for n := 2; taken[strings.ToLower(names[i])]; n++ {
			names[i] = fmt.Sprintf("%s (%d).txt", stem, n)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

// isDeviceName reports whether Windows takes a file of this name, with any ending, for a device.
func isDeviceName(stem string) bool {
	switch strings.TrimRight(strings.ToLower(stem), "0123456789") {
	case "con", "prn", "aux", "nul", "com", "lpt":
		return true
	}
	return false
}
