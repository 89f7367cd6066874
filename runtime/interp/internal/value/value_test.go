package value

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type noOwner struct{}

func (noOwner) Roots(*Sizer)                       {}
func (noOwner) AllowChange(Value) error            { return nil }
func (noOwner) AllowAssignment(*Module, int) error { return nil }
func (noOwner) Flush() error                       { return nil }

func newAccount() *Account {
	a := NewAccount(context.Background(), Limits{Memory: 1 << 30}, noOwner{})
	return &a
}

func must(t rapid.TB, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func TestMapAgreesWithAListOfPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, m := newAccount(), new(Map)
		var plain [][2]Value
		span := rapid.IntRange(1, 300).Draw(t, "span")
		for round := range 6 {
			deletions := rapid.IntRange(0, 10).Draw(t, "deletions in ten")
			for i, n := range rapid.SliceOfN(rapid.IntRange(0, span), 0, 400).Draw(t, "keys") {
				key, v := Int(n), Int(1000*round+i)
				at := slices.IndexFunc(plain, func(pair [2]Value) bool { return pair[0] == key })
				got, found, err := m.Get(a, Float(float64(n)))
				if err != nil || found != (at >= 0) || found && got != plain[at][1] {
					t.Fatalf("key %d: got %v, %v, %v", n, got, found, err)
				}
				switch {
				case i%10 < deletions:
					if _, err = m.Delete(a, key); at >= 0 {
						plain = slices.Delete(plain, at, at+1)
					}
				case at >= 0:
					err, plain[at][1] = m.Set(a, key, v), v
				default:
					err, plain = m.Set(a, key, v), append(plain, [2]Value{key, v})
				}
				must(t, err)
			}
		}
		var listed [][2]Value
		for key, v := range m.All() {
			listed = append(listed, [2]Value{key, v})
		}
		if !slices.Equal(listed, plain) || m.Len() != len(plain) {
			t.Fatalf("the map lists %v, want %v", listed, plain)
		}
	})
}

func TestHeapAgreesWithAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, h := newAccount(), new(Heap)
		var plain [][2]int
		for item, priority := range rapid.SliceOfN(rapid.IntRange(-3, 6), 50, 200).Draw(t, "priorities") {
			if priority >= 0 || len(plain) == 0 {
				must(t, h.Push(a, Int(priority), Int(item)))
				plain = append(plain, [2]int{priority, item})
				slices.SortStableFunc(plain, func(x, y [2]int) int { return cmp.Compare(x[0], y[0]) })
				continue
			}
			if h.Push(a, String("no number"), None()) == nil {
				t.Fatal("a priority that has no order with the rest was taken")
			}
			if got, err := Pop(a, h.Value()); err != nil || got != Int(plain[0][1]) {
				t.Fatalf("popped %v, %v; want %d", got, err, plain[0][1])
			}
			plain = plain[1:]
		}
	})
}

func TestIndexAgreesWithRunes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := newAccount()
		runes := rapid.SliceOfN(rapid.SampledFrom([]rune("aț€😀")), 1, 200).Draw(t, "text")
		text := String(string(runes))
		for _, i := range rapid.SliceOf(rapid.IntRange(0, len(runes)-1)).Draw(t, "indexes") {
			if got, err := Index(a, text, Int(i)); err != nil || got.Str() != string(runes[i]) {
				t.Fatalf("character %d is %q, %v", i, got.Str(), err)
			}
		}
	})
}

func TestCloneKeepsAliasesAndSharesNothingMutable(t *testing.T) {
	inner := NewList(new(Account), []Value{Int(1)})
	original := &Module{Globals: []Value{inner, Tuple(Tuple(inner)), String("same")}}
	inner.List().Items = append(inner.List().Items, inner)

	clone := original.Clone()
	copied := clone.Globals[0]
	if copied == inner || clone.Globals[1].Tuple()[0].Tuple()[0] != copied || copied.List().Items[1] != copied {
		t.Error("the clone's list is not one new list in all three places")
	}
	if clone.Globals[2] != original.Globals[2] {
		t.Error("an immutable value was copied")
	}
}

func TestSizerCountsSharedValuesOnce(t *testing.T) {
	v := NewList(new(Account), make([]Value, 1000))
	for range 100 {
		v = Tuple(v, v)
	}
	sizer := NewSizer(context.Background())
	sizer.Add([]Value{v})
	if total := sizer.Total(); total < 1000*Size || total > 1500*Size {
		t.Errorf("the sizer found %d bytes", total)
	}
}

func TestLargeIntsDivideToTheNearestFloat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		nonZero := rapid.Int64().Filter(func(n int64) bool { return n != 0 })
		x, y := nonZero.Draw(t, "x"), nonZero.Draw(t, "y")
		if want, _ := big.NewRat(x, y).Float64(); divideLargeInts(x, y) != want {
			t.Fatalf("got %v, want %v", divideLargeInts(x, y), want)
		}
	})
}

// A pair has a form of its own, and must act as the same tuple does when it holds floats and so has the usual form.
func TestPairAgreesWithATupleOfFloats(t *testing.T) {
	edge := int64(1) << (pairBits - 1)
	number := rapid.OneOf(rapid.Int64Range(-2, 2), rapid.Int64Range(edge-2, edge+1), rapid.Int64Range(-edge-2, -edge+1))
	rapid.Check(t, func(t *rapid.T) {
		a := newAccount()
		var pairs, plain [2]Value
		for i := range pairs {
			first, second := number.Draw(t, "first"), number.Draw(t, "second")
			pairs[i], plain[i] = Pair(first, second), Tuple(Float(float64(first)), Float(float64(second)))
			if items := pairs[i].Tuple(); !slices.Equal(items, []Value{Int(first), Int(second)}) || Tuple(items...).IsPair() != pairs[i].IsPair() {
				t.Fatalf("the pair holds %v", items)
			}
		}
		want, err := Compare(a, plain[0], plain[1])
		must(t, err)
		for _, other := range []Value{pairs[1], plain[1]} {
			m := new(Map)
			must(t, m.Set(a, pairs[0], None()))
			order, _ := Compare(a, pairs[0], other)
			same, _ := Equal(a, pairs[0], other)
			if _, found, _ := m.Get(a, other); order != want || same != (want == 0) || found != same {
				t.Fatalf("against %s: order %d, equal %v, found %v; want order %d", Brief(other), order, same, found, want)
			}
		}
	})
}

func TestRemainderAgreesWithTheLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := rapid.Float64().Filter(func(f float64) bool { return f != 0 }).Draw(t, "y")
		multiple := y * float64(rapid.Int64Range(-1<<54, 1<<54).Draw(t, "quotient"))
		for _, x := range []float64{rapid.Float64().Draw(t, "x"), multiple, math.Nextafter(multiple, 0)} {
			if got, want := truncatedRemainder(x, y), math.Mod(x, y); !math.IsInf(x, 0) && math.Float64bits(got) != math.Float64bits(want) {
				t.Fatalf("%v mod %v is %v, want %v", x, y, got, want)
			}
		}
	})
}

func TestTheSizerMissesNoLinkOfALongChain(t *testing.T) {
	const links = 5000
	a, chain := newAccount(), None()
	for range links {
		chain = Tuple(chain, NewList(a, []Value{String("abc")}))
	}
	sizer := NewSizer(t.Context())
	sizer.Add([]Value{chain})
	if got, want := sizer.Total(), int64(Size+links*(2*Size+listSize+Size+3)); got != want {
		t.Errorf("got %d bytes, want %d", got, want)
	}
}

func TestAStringThatAnUnpaidJobMadeLongerStaysAsItIs(t *testing.T) {
	a := newAccount()
	add := func(x Value, y string) Value {
		sum, err := concatenateStrings(a, x, String(y))
		must(t, err)
		return sum
	}
	long, kept := add(add(String(strings.Repeat(".", longString)), "a"), "b"), Value{}
	a.Unpaid(0, func() { kept = add(long, "x") })
	if add(long, "y"); !strings.HasSuffix(kept.Str(), "abx") {
		t.Errorf("it now ends in %q", kept.Str()[longString:])
	}
}
