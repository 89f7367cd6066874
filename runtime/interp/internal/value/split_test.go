package value

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestSplittingAgreesWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	isSpace := func(r rune) bool { return unicode.IsSpace(r) || r == '\x1a' }
	for round := range 3000 {
		parts := []string{" ", "a", "bc", ",", "\t", "\x1a", "\x01", strings.Repeat("x", 70), "é", "\u00a0", "€"}[:2+round%10]
		var text string
		for range random.IntN(80) {
			text += parts[random.IntN(len(parts))]
		}
		if got := TrimSpace(text); got != strings.TrimFunc(text, isSpace) {
			t.Fatalf("%q is trimmed to %q", text, got)
		}
		for _, separator := range []string{"", " ", "a ", "é"} {
			want := strings.Split(text, separator)
			if separator == "" {
				want = strings.FieldsFunc(text, isSpace)
			}
			list, err := Split(newAccount(), String(text), separator)
			if err != nil || !slices.EqualFunc(list.List().Items, want, func(v Value, s string) bool {
				return v.Str() == s && v.IsASCII() == String(s).IsASCII() && v.IsCanonical() == String(s).IsCanonical()
			}) {
				t.Fatalf("%q at %q gives %s, %v", text, separator, Excerpt(list, 1000), err)
			}
		}
	}
}
