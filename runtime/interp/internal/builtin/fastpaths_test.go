package builtin

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	letters "golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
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

// randomText returns up to so many of the characters.
func randomText(random *rand.Rand, characters string, most int) string {
	all, text := []rune(characters), make([]rune, random.IntN(most+1))
	for i := range text {
		text[i] = all[random.IntN(len(all))]
	}
	return string(text)
}

func TestPlainNumbersAgreeWithTheLibrary(t *testing.T) {
	random, taken := rand.New(rand.NewPCG(1, 2)), 0
	for range 50_000 {
		s := randomText(random, " -", 2) + randomText(random, "00112233445566778899./:", 18)
		n, decimals, ok := plainNumber(s)
		if !ok {
			continue
		}
		taken++
		want, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
		whole, notWhole := strconv.ParseInt(strings.TrimSpace(s), 10, 64)
		if err != nil || math.Float64bits(float64(n)/math.Pow10(decimals)) != math.Float64bits(want) || (decimals == 0) != (notWhole == nil && whole == n) {
			t.Fatalf("%q is read as %d with %d decimals", s, n, decimals)
		}
	}
	if taken < 5000 {
		t.Errorf("the fast path took only %d numbers", taken)
	}
}

func TestLoopsOverBytesAgreeWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text, replacement := randomText(random, "@AZ[`az{ ", 8), randomText(random, "aé", 2)
		if v := value.String(text); flipCase(v, 'a').Str() != strings.ToUpper(text) || flipCase(v, 'A').Str() != strings.ToLower(text) {
			t.Fatalf("the case of %q", text)
		}
		if got := replaceByte(text, 'a', replacement, strings.Count(text, "a")); string(got) != strings.ReplaceAll(text, "a", replacement) {
			t.Fatalf("%q with %q gives %q", text, replacement, got)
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
