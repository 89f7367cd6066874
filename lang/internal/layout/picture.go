package layout

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// picture writes a picture of the given kind, braces and all: on one line if it
// was, and otherwise a row a line.
func (f *formatter) picture(kind, picture string) {
	w, body := &f.out, picture[1:len(picture)-1]
	multiline, indent := strings.Contains(body, "\n"), w.indent
	tidy := withoutSpaces
	switch listed := slices.Contains(scan.KindWords, kind); {
	case kind == scan.TiledKind:
		width := 0
		if multiline {
			width = tileWidth(body)
		}
		tidy = func(row string) string { return tidyTiles(row, width) }
	case maySpacesBeCells(body, listed || strings.EqualFold(kind, "plain"), listed):
		w.write(picture) // its author must not lose them, nor the error that they may cause
		return
	case listed:
		tidy = tidyLetters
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

// maySpacesBeCells reports whether a picture of letters could lose cells if it were tidied. One of a kind that is known
// to have no such cell may have a space between every two cells. If . is its only floor and is there, it may be spread out in any way.
func maySpacesBeCells(picture string, mayBeSpread, dotIsFloor bool) bool {
	if dotIsFloor {
		picture = strings.ReplaceAll(picture, "…", "...")
	}
	outlines, lengths, indents := map[string]bool{}, map[int]bool{}, map[string]bool{}
	isEven := true
	for row := range rows(picture) {
		outline := strings.TrimSpace(strings.Map(func(r rune) rune {
			if text.IsSpace(r) {
				return ' '
			}
			return 'x'
		}, row))
		if outline != "" {
			outlines[outline], lengths[len(outline)] = true, true
			isEven = isEven && (!strings.Contains(outline, " ") || mayBeSpread && outline == strings.Repeat("x ", len(outline)/2)+"x")
		}
	}
	if dotIsFloor && strings.Contains(picture, ".") {
		return len(outlines) > 1 && len(lengths) == 1
	}
	for _, line := range strings.Split(picture, "\n")[1:] {
		if row := strings.TrimLeftFunc(line, text.IsSpace); row != "" {
			indents[line[:len(line)-len(row)]] = true
		}
	}
	return !isEven || len(outlines) > 1 || len(indents) > 1
}

// tidyLetters returns a row in capitals and without spaces. One that holds
// more than cells stays as it is, for its author to recognise in the error.
func tidyLetters(row string) string {
	stray := false
	tidy := strings.Map(func(r rune) rune {
		if strings.ContainsRune(scan.CellLetters, r) {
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
