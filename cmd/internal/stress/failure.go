package stress

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Failure is an input on which a program goes wrong, with what it did.
type Failure struct {
	input, want string
	got         outcome
	files       bool // the program was to write a file
	run         int  // the run whose input this was shrunk from
	unfinished  bool // shrinking was cut short
}

// String returns the report, ending in a line end. It holds no control
// character of the program's, so it is safe on a terminal.
func (f *Failure) String() string {
	var report strings.Builder
	shrunk := "shrunk as far as it goes"
	if f.unfinished {
		shrunk = "shrunk only in part"
	}
	fmt.Fprintf(&report, "On run %d the program %s. Here is the input, %s.\n", f.run, cmp.Or(f.got.problem, "gave a wrong answer"), shrunk)
	fmt.Fprintf(&report, "\ninput:\n%s\nexpected:\n%s", f.input, f.want)

	// The program's output is shown at about the size of the right one.
	const moreLines, moreBytes = 10, 200
	lines, width := strings.Count(f.want, "\n")+moreLines, moreBytes
	for line := range strings.Lines(f.want) {
		width = max(width, len(line)+moreBytes)
	}
	fmt.Fprintf(&report, "\ngot:\n%s", excerpt(f.got.answer, lines, width))
	if f.got.problem == "" {
		fmt.Fprintf(&report, "\n%s\n", firstDifference(normalise(f.want), normalise(f.got.answer), width))
	}
	if f.got.answer == "" && f.got.problem == "" && !f.files {
		fmt.Fprintf(&report, "hint: if the program writes %s.out, add --files\n", olympiadStem)
	}
	if f.got.log != "" {
		fmt.Fprintf(&report, "\nits other output:\n%s", excerpt(f.got.log, 2*moreLines, moreBytes))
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
