package grade

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Feedback returns a text for each student, by a name for its file.
func (b *Gradebook) Feedback() map[string]string {
	var labels []string
	for _, s := range b.class.Students {
		if b.class.ByFile {
			labels = append(labels, withoutExtension(s.Name))
		} else {
			labels = append(labels, s.Name+"_"+s.ID)
		}
	}
	files := map[string]string{}
	for i, name := range feedbackNames(labels) {
		files[name] = b.Students[i].feedback
	}
	return files
}

// exerciseFeedback tells a student how a file did. It shows nothing of a hidden
// test but what that earned, whatever the teacher's own report shows.
func (b *Gradebook) exerciseFeedback(e *exercise.Exercise, s Submission, result exercise.Result) string {
	language := b.options.FileLanguage()
	result = e.Translated(result.Redacted(), language)
	var body strings.Builder
	body.WriteString(msg.New("file: %s", s.Name).In(language) + "\n")
	if s.Advice != "" {
		body.WriteString(msg.New("note: %s", result.Advice).In(language) + "\n")
	}
	if result.Fault != nil {
		body.WriteString(e.ExplainFault(result, style.Window{}).In(language))
		result.Tests = nil
	}
	for _, test := range result.Tests {
		body.WriteString(exercise.Verdict(test, false).In(language) + "\n")
		if !test.Passed() && !test.Hidden {
			body.WriteString(exercise.Indent(e.ExplainTest(test, style.Window{}).In(language)))
		}
	}
	return msg.New("%s: %v/%d", exercise.Clean(e.Say(e.Title).In(language)), result.Score(), e.Total).In(language) + "\n" + exercise.Indent(body.String())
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
		}, label)
		stem = strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), longest)], ""), " _-")
		if stem == "" || slices.Contains(deviceNames, strings.TrimRight(strings.ToLower(stem), "0123456789")) {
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

// deviceNames, with or without a number, are devices to Windows, whatever their ending.
var deviceNames = []string{"con", "prn", "aux", "nul", "com", "lpt"}
