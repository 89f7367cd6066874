package builtin

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	letters "golang.org/x/text/cases"
	"golang.org/x/text/language"
)

func TestRoundingByScalingAgreesWithDecimalDigits(t *testing.T) {
	random, taken := rand.New(rand.NewPCG(1, 2)), 0
	for range 50_000 {
		// Short decimal fractions lie close to ties.
		f := float64(random.Int64()>>random.IntN(63)) / math.Pow10(random.IntN(20)) * float64(1-2*random.IntN(2))
		decimals := random.IntN(25)
		if got, ok := roundByScaling(f, int64(decimals)); ok {
			taken++
			if want, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'f', decimals, 64), 64); math.Float64bits(got) != math.Float64bits(want) {
				t.Fatalf("round(%v, %d) is %v, want %v", f, decimals, got, want)
			}
		}
	}
	if taken < 10_000 {
		t.Errorf("the fast path took only %d numbers", taken)
	}
}

func TestPlainDigitsAgreeWithTheLibrary(t *testing.T) {
	for _, s := range []string{"0", "007", "999999999999999999", "9999999999999999999", "", "-1", "1/", "1:", "1_0"} {
		want, err := strconv.ParseUint(s, 10, 63)
		if got, ok := plainDigits(s); ok != (err == nil) || ok && got != int64(want) {
			t.Errorf("%q is read as %d, %v", s, got, ok)
		}
	}
}

func TestSimpleCaseAgreesWithTheFullRules(t *testing.T) {
	for r := range rune(0x600) {
		text := "a" + string(r) + " " + string(r) + "a"
		if !mayHaveSpecialCase(r) && (strings.ToUpper(text) != letters.Upper(language.Und).String(text) ||
			strings.ToLower(text) != letters.Lower(language.Und).String(text)) {
			t.Errorf("%q has a special case", r)
		}
	}
}

func TestCuttingWordsAgreesWithTheLibrary(t *testing.T) {
	for _, text := range []string{"a", "ab ", "a b", "é\u00a0\t€ c\x1a", "a\u2003\u2003b  \n"} {
		var words []string
		for rest, more := text, true; more; {
			var word string
			word, rest, more = cutWord(rest)
			words = append(words, word)
		}
		if want := strings.Fields(strings.ReplaceAll(text, "\x1a", " ")); !slices.Equal(words, want) {
			t.Errorf("%q is cut into %q", text, words)
		}
	}
}
