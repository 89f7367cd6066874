// Package spell finds the word that a mistyped one was meant to be.
package spell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Nearest returns the candidate that word most likely stands for, if any is
// close enough to suggest. It never suggests word itself. Of equally close
// candidates it returns the first.
func Nearest(word string, candidates []string) (string, bool) {
	typed := []rune(Fold(word))
	if len(typed) > longest {
		return "", false
	}
	best, bestCost := "", allowance(len(typed))+1
	for _, candidate := range candidates {
		folded := Fold(candidate)
		gap := utf8.RuneCountInString(folded) - len(typed)
		if candidate == word || max(gap, -gap)*slip >= bestCost {
			continue
		}
		if cost := distance(typed, []rune(folded)); cost < bestCost {
			best, bestCost = candidate, cost
		}
	}
	return best, best != ""
}

// Fold returns a word in lower case, without accents, and with plain letters for full-width ones.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word))
}

// longest bounds the words that are compared, which takes time in the square of their length.
const longest = 100

// The costs of the edits. Letter case and accents are free. A slip is a letter left out,
// added, or swapped with its neighbour. A wrong letter costs more, since it
// so often makes another word: "foo" is no misspelling of "for".
const (
	slip        = 2
	wrongLetter = 3
)

// allowance returns how far a word of n letters may be from its suggestion.
func allowance(n int) int {
	switch {
	case n <= 2:
		return 0
	case n == 3:
		return slip
	case n <= 5:
		return wrongLetter
	case n <= 8:
		return slip + wrongLetter
	}
	return 2 * wrongLetter
}

// distance returns the cost of the cheapest edits that turn a into b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j * slip
	}
	above, twoAbove := slices.Clone(row), slices.Clone(row)
	for i := range a {
		twoAbove, above, row = above, row, twoAbove
		row[0] = (i + 1) * slip
		for j := range b {
			cost := above[j]
			if a[i] != b[j] {
				cost += wrongLetter
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, twoAbove[j-1]+slip)
			}
			row[j+1] = min(cost, above[j+1]+slip, row[j]+slip)
		}
	}
	return row[len(b)]
}
