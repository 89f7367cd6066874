package value

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type noHolder struct{}

func (noHolder) Roots(*Sizer) {}
func (noHolder) Pause() error { return nil }

func newAccount() *Account {
	a := NewAccount(context.Background(), Limits{Memory: 1 << 30}, noHolder{})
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

// A power with a quarter for its fraction is a whole power's fourth root, which big.Float can take.
func TestPowerIsCorrectlyRounded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, quarters := rapid.Float64Range(0.01, 100).Draw(t, "x"), rapid.IntRange(-200, 200).Draw(t, "quarters")
		exact := big.NewFloat(1).SetPrec(400)
		for range max(quarters, -quarters) {
			exact.Mul(exact, big.NewFloat(x))
		}
		if exact.Sqrt(exact.Sqrt(exact)); quarters < 0 {
			exact.Quo(big.NewFloat(1), exact)
		}
		want, _ := exact.Float64()
		if got := power(x, float64(quarters)/4); got != want {
			t.Fatalf("%v ** (%d/4) = %v, want %v (math.Pow gives %v)", x, quarters, got, want, math.Pow(x, float64(quarters)/4))
		}
	})
}

func TestCloneKeepsAliasesAndSharesNothingMutable(t *testing.T) {
	inner := NewList([]Value{Int(1)})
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

func TestCensusCountsSharedValuesOnce(t *testing.T) {
	v := NewList(make([]Value, 1000))
	for range 100 {
		v = Tuple(v, v)
	}
	sizer := NewSizer(context.Background())
	sizer.Add([]Value{v})
	if total := sizer.Total(); total < 1000*Size || total > 1500*Size {
		t.Errorf("the census found %d bytes", total)
	}
}
