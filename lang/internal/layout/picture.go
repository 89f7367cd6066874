package layout

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
)

// picture writes a picture of the given kind, braces and all: on one line if it
// was, and otherwise a row a line.
func (f *formatter) picture(kind, picture string) {
	w, body := &f.out, picture[1:len(picture)-1]
	multiline, indent := strings.Contains(body, "\n"), w.indent
	tidy := withoutSpaces
	switch word, listed := f.vocabulary.Kind(kind); {
	case word.Tiled:
		width := 0
		if multiline {
			width = tileWidth(body)
		}
		tidy = func(row string) string { return tidyTiles(row, width) }
	case listed:
		tidy = func(row string) string { return tidyLetters(row, f.vocabulary.CellLetters) }
	case !isRegular(body):
		w.write(picture) // its author may have meant the spaces as cells, and must not lose them
		return
	}
	w.write("{")
	separator, empty := " ", true
	for row := range rows(body) {
		if row = tidy(row); row == "" {
			continue
		}
		if multiline {
			w.startLine(indent + 1)
		} else {
			w.write(separator)
		}
		w.write(row)
		separator, empty = " / ", false
	}
	if multiline && !empty {
		w.startLine(indent)
	} else {
		w.write(" ")
	}
	w.write("}")
}

func rows(picture string) iter.Seq[string] {
	return strings.FieldsFuncSeq(picture, func(r rune) bool { return r == '\n' || r == '/' })
}

func withoutSpaces(row string) string { return strings.Join(strings.FieldsFunc(row, text.IsSpace), "") }

// isRegular reports whether a picture's rows are equally long, and have spaces between all their cells or none.
func isRegular(picture string) bool {
	var first [2]int
	for row := range rows(picture) {
		cells, runs := utf8.RuneCountInString(withoutSpaces(row)), len(strings.FieldsFunc(row, text.IsSpace))
		if first[0] == 0 {
			first = [2]int{cells, runs}
		}
		if cells > 0 && (first != [2]int{cells, runs} || runs != 1 && runs != cells) {
			return false
		}
	}
	return true
}

// tidyLetters returns a row in capitals and without spaces. One that holds
// more than cells stays as it is, for its author to recognise in the error.
func tidyLetters(row, letters string) string {
	stray := false
	tidy := strings.Map(func(r rune) rune {
		if strings.ContainsRune(letters, r) {
			return unicode.ToUpper(r)
		}
		stray = stray || !text.IsSpace(r)
		return -1
	}, strings.ReplaceAll(row, "…", "..."))
	if stray {
		return strings.TrimFunc(row, text.IsSpace)
	}
	return tidy
}

func tiles(row string) iter.Seq[string] {
	return strings.FieldsFuncSeq(row, func(r rune) bool { return r == ',' || text.IsSpace(r) })
}

// tileWidth returns the width of the widest tile. Anything wider than a tile can be does not count.
func tileWidth(picture string) (width int) {
	for row := range rows(picture) {
		for tile := range tiles(row) {
			if len(tile) <= len("9999") {
				width = max(width, len(tile))
			}
		}
	}
	return width
}

func tidyTiles(row string, width int) string {
	var tidy []byte
	for tile := range tiles(row) {
		tidy = fmt.Appendf(tidy, " %*s", width, tile)
	}
	return strings.TrimPrefix(string(tidy), " ")
}
