package contest

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func FuzzReadRobots(f *testing.F) { fuzzReader(f, "ReadRobots", sameLetters) }
func FuzzLoadRobots(f *testing.F) { fuzzReader(f, "LoadRobots", startsWithLetters) }
func FuzzReadNuts(f *testing.F)   { fuzzReader(f, "ReadNuts", sameLetters) }
func FuzzReadPuzzle(f *testing.F) { fuzzReader(f, "ReadPuzzle", sameTiles) }
func FuzzLoadNuts(f *testing.F)   { fuzzReader(f, "LoadNuts", startsWithLetters) }

// A loaded puzzle's digits follow one another in the file. FuzzPuzzleForms holds the boards to what was written.
func FuzzLoadPuzzle(f *testing.F) {
	fuzzReader(f, "LoadPuzzle", func(file, read string) bool {
		digits := func(s string) string {
			return strings.Join(numbersOf(regexp.MustCompile(`\d`).ReplaceAllString(s, "$0 ")), "")
		}
		return strings.Contains(digits(blankOut(blankOut(file, comments), labels)), digits(read)) || strings.Contains(digits(blankOut(file, comments)), digits(read))
	})
}

// fuzzReader checks that a reader either refuses a file with a place in it, or
// gives what faithful finds in the file too.
func fuzzReader(f *testing.F, name string, faithful func(file, read string) bool) {
	for _, test := range goodFiles {
		for _, file := range test.files {
			f.Add([]byte(file))
		}
	}
	for _, test := range badFiles {
		if test.reader[4:] == name[4:] && len(test.file) < 100 {
			f.Add([]byte(test.file))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		source := diag.NewSource("in", data)
		read, err := readers[name](source)
		if err == nil {
			if !faithful(source.Text, read) {
				t.Fatalf("%q was read as %q", source.Text, read)
			}
			return
		}
		d, ok := errors.AsType[*diag.Diagnostic](err)
		if !ok || d.Span.Source != source || d.Span.Start > d.Span.End || d.Span.End > len(source.Text) {
			t.Fatalf("%q gave an error without a place: %#v", source.Text, err)
		}
		if strings.ContainsAny(d.Message, "\n\x1b") || strings.Contains(d.Message, "%!") && !strings.Contains(source.Text, "%!") {
			t.Fatalf("%q gave the garbled message %q", source.Text, d.Message)
		}
	})
}

func sameLetters(file, read string) bool { return cellsOf(file) == cellsOf(read) }

func startsWithLetters(file, read string) bool {
	return strings.HasPrefix(cellsOf(file), cellsOf(read))
}

// cellsOf returns all of a text but its numbers and its punctuation.
func cellsOf(s string) string {
	return strings.Map(func(r rune) rune {
		if isBlank(r) || strings.ContainsRune("0123456789/[];", r) {
			return -1
		}
		return r
	}, strings.ToUpper(strings.ReplaceAll(s, "…", "...")))
}

func sameTiles(file, read string) bool {
	written := regexp.MustCompile("(?i)(up|down|left|right|[udlr])([0-9]*)")
	file = written.ReplaceAllStringFunc(file, func(move string) string {
		times, _ := strconv.Atoi(written.FindStringSubmatch(move)[2])
		return strings.Repeat(move[:1], max(times, 1))
	})
	moves := regexp.MustCompile("[^UDLR]")
	return slices.Equal(numbersOf(file), numbersOf(strings.ReplaceAll(read, " 0 [", " ["))) &&
		moves.ReplaceAllString(strings.ToUpper(file), "") == moves.ReplaceAllString(read, "")
}

var tilePattern = regexp.MustCompile("[0-9]+|[_.xX]")

// numbersOf returns a text's numbers without leading zeros, so that a blank is empty.
func numbersOf(s string) []string {
	numbers := tilePattern.FindAllString(s, -1)
	for i, n := range numbers {
		numbers[i] = strings.TrimLeft(n, "0_.xX")
	}
	return numbers
}
