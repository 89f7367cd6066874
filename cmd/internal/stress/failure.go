package stress

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Failure is an input on which a program goes wrong, with what it did.
type Failure struct {
	verdict
	input         string
	heading, want string // the expected answer and what it is called, if there is one to show
	got           outcome
	answerFile    string // the file to which a silent program may have written its answer
	run           int    // the run whose input this was shrunk from
	size          int64  // what a script's generate was asked for; 0 for a contest
	unfinished    bool   // shrinking was cut short
}

func (f *Failure) silent() bool { return f.got.problem == "" && normalise(f.got.answer) == "" }

// sameSort reports whether two failures look like one bug: the same crash, say, or no output both times.
func (f *Failure) sameSort(other *Failure) bool {
	return f.sort == other.sort && f.silent() == other.silent()
}

// A program's output is shown at the size of the right one, and this much more.
const extraLines, extraBytes = 10, 200

// shownWidth returns how much of each line is shown of an answer that should be like want.
func shownWidth(want string) (width int) {
	for line := range strings.Lines(want) {
		width = max(width, len(line))
	}
	return width + extraBytes
}

// String returns the report, ending in a line end. It holds no control
// character of the program's, so it is safe on a terminal.
func (f *Failure) String() string {
	var report strings.Builder
	shrunk := "shrunk as far as it goes"
	switch {
	case f.size > 0 && f.unfinished:
		shrunk = fmt.Sprintf("of size %d; a smaller one may fail too", f.size)
	case f.size > 0:
		shrunk = fmt.Sprintf("of size %d, the smallest that was found to fail", f.size)
	case f.unfinished:
		shrunk = "shrunk only in part"
	}
	fmt.Fprintf(&report, "On run %d the program %s. Here is the input, %s.\n\ninput:\n%s", f.run, f.sort, shrunk, f.input)
	like := f.input
	if f.heading != "" {
		like = f.want
		fmt.Fprintf(&report, "\n%s:\n%s", f.heading, f.want)
	}
	fmt.Fprintf(&report, "\ngot:\n%s", excerpt(f.got.answer, strings.Count(like, "\n")+extraLines, shownWidth(like)))
	if f.detail != "" {
		fmt.Fprintf(&report, "\n%s\n", f.detail)
	}
	if f.answerFile != "" {
		fmt.Fprintf(&report, "hint: if the program writes %s, add --files\n", f.answerFile)
	}
	if f.got.log != "" {
		fmt.Fprintf(&report, "\nits other output:\n%s", excerpt(f.got.log, 2*extraLines, extraBytes))
	}
	return report.String()
}

// normalise takes out what makes no difference: the kind of line end, spaces at the
// end of a line, and empty lines at the end.
func normalise(output string) string {
	lines := strings.Split(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(output), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// excerpt returns the start of some output, with all but plain ASCII spelt out.
func excerpt(output string, maxLines, width int) string {
	if output = normalise(output); output == "" {
		return "(nothing)\n"
	}
	var shown strings.Builder
	for line := range strings.SplitSeq(output, "\n") {
		if maxLines--; maxLines < 0 {
			return shown.String() + "(and more)\n"
		}
		shown.WriteString(escape(line, width) + "\n")
	}
	return shown.String()
}

func escape(line string, width int) string {
	var shown strings.Builder
	for line != "" && shown.Len() < width {
		r, size := utf8.DecodeRuneInString(line)
		if ' ' <= r && r <= '~' {
			shown.WriteRune(r)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteToASCII(line[:size]), `"`))
		}
		line = line[size:]
	}
	if line != "" {
		shown.WriteString(" (and more)")
	}
	return shown.String()
}

// firstDifference names the first line in which two normalised outputs differ. The
// quotes show spaces and empty lines.
func firstDifference(want, got string, width int) string {
	quote := func(rest string) string {
		if rest == "" {
			return "the end of the output"
		}
		line, _, _ := strings.Cut(rest, "\n")
		return `"` + escape(line, width) + `"`
	}
	for number := 1; ; number++ {
		wantLine, wantRest, _ := strings.Cut(want, "\n")
		gotLine, gotRest, _ := strings.Cut(got, "\n")
		if wantLine != gotLine || want == "" {
			return fmt.Sprintf("line %d differs: expected %s, got %s", number, quote(want), quote(got))
		}
		want, got = wantRest, gotRest
	}
}
