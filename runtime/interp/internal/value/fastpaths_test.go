package value

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestCharactersAreFoundAsInASliceOfRunes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		runes := rapid.SliceOfN(rapid.SampledFrom([]rune("a\x7f\u0080я\u07ff\u0800€😀")), 1, 200).Draw(t, "text")
		a, text := newAccount(), String(string(runes))
		if n, err := Len(a, text); err != nil || n != int64(len(runes)) {
			t.Fatalf("its length is %d: %v", n, err)
		}
		for i, r := range runes {
			got, err := Index(a, text, Int(i))
			rest, restErr := Slice(a, text, Int(i), None(), None())
			must(t, cmp.Or(err, restErr))
			if got.Str() != string(r) || rest.Str() != string(runes[i:]) || utf8.RuneLen(r) <= 2 && got != String(string(r)) {
				t.Fatalf("at %d it has %s, and from there %s", i, Brief(got), Brief(rest))
			}
		}
	})
}

func TestASliceWithoutAStepIsOneWithAStepOfOne(t *testing.T) {
	parts := []Value{None()}
	for n := -22; n <= 22; n++ {
		parts = append(parts, Int(n))
	}
	items := slices.Clone(parts[1:20])
	for _, v := range []Value{String(strings.Repeat("abc", 6)), NewList(new(Account), items), Tuple(items...)} {
		for _, low := range parts {
			for _, high := range parts {
				fast, plain := newAccount(), newAccount()
				got, err := Slice(fast, v, low, high, None())
				want, wantErr := Slice(plain, v, low, high, Int(1))
				must(t, cmp.Or(err, wantErr))
				if Excerpt(got, 200) != Excerpt(want, 200) || fast.Steps() != plain.Steps() {
					t.Fatalf("[%s:%s] gives %s, want %s", Brief(low), Brief(high), Brief(got), Brief(want))
				}
			}
		}
	}
}

func TestHeapOfAnyPrioritiesAgreesWithAStableSort(t *testing.T) {
	number := rapid.OneOf(rapid.Map(rapid.IntRange(0, 4), Int[int]), rapid.SampledFrom([]Value{Float(0.5), Float(2), Float(1 << 53)}))
	huge := rapid.OneOf(number, number, number, rapid.SampledFrom([]Value{Int(int64(1 << 53)), Int(int64(1<<53 + 1))}))
	tuple := rapid.Map(rapid.SliceOfN(huge, 0, 3), func(items []Value) Value { return Tuple(items...) })
	rapid.Check(t, func(t *rapid.T) {
		a, h := newAccount(), new(Heap)
		var plain [][2]Value
		for i, priority := range rapid.SliceOfN(rapid.SampledFrom([]*rapid.Generator[Value]{number, huge, tuple}).Draw(t, "kind"), 30, 90).Draw(t, "priorities") {
			must(t, h.Push(a, priority, Int(i)))
			plain = append(plain, [2]Value{priority, Int(i)})
			slices.SortStableFunc(plain, func(x, y [2]Value) int {
				order, _ := Compare(a, x[0], y[0])
				return order
			})
			if i%3 == 2 {
				if got, err := h.pop(a); err != nil || got != plain[0][1] {
					t.Fatalf("popped %s, want %s: %v", Brief(got), Brief(plain[0][1]), err)
				}
				plain = plain[1:]
			}
		}
	})
}

func TestAListServesAsAQueue(t *testing.T) {
	a, list, next := newAccount(), new(List), 0
	for i := range 3000 {
		must(t, list.Append(a, Int(i)))
		for range min(len(list.Items), i/700) { // it grows at first, and then runs dry
			if got, err := list.PopAt(a, Int(0)); err != nil || got != Int(next) {
				t.Fatalf("popped %s, want %d: %v", Brief(got), next, err)
			}
			next++
		}
	}
}

func TestSetOfKeepsTheFirstOfEachItem(t *testing.T) {
	for _, distinct := range []int{1, 64, 65, 600, 5000} {
		items := make([]Value, 5000)
		for i := range items {
			items[i] = Int(i % distinct)
		}
		a := newAccount()
		set, err := SetOf(a, NewList(new(Account), items))
		must(t, err)
		if got, err := Collect(a, set); err != nil || !slices.Equal(got, items[:distinct]) {
			t.Errorf("of %d distinct items the set has %d: %v", distinct, len(got), err)
		}
	}
}

func TestHiddenRoomChangesNothingThatAScriptSees(t *testing.T) {
	defer func(was bool) { hidesRoom = was }(hidesRoom)
	type outcome struct {
		steps, sum int64
		room       int
		texts      [2]uint64
	}
	run := func(hides bool) (o outcome, moves int) {
		hidesRoom = hides
		account := NewAccount(t.Context(), Limits{Memory: 16 << 20}, noOwner{})
		a, list, queue, text := &account, new(List), new(Queue), String("")
		for i := range 400_000 {
			before := list.Items
			must(t, cmp.Or(list.Append(a, Int(i)), queue.push(a, Int(i))))
			if i%3 == 0 {
				o.sum = 31*o.sum + queue.PopFirst().Int() + list.Items[i/2].Int()
			}
			if i > 0 && &before[0] != &list.Items[0] {
				moves++
			}
		}
		for i := range 3000 { // each text is added to twice, so the second sum must not overwrite the first
			longer, err := Binary(a, Add, text, String(strings.Repeat("ab", 512)))
			must(t, err)
			if len(text.Str()) == 0 || i%100 == 0 {
				other, err := Binary(a, Add, text, String("xy"))
				must(t, err)
				o.texts[1] += hashString(other.Str())
			}
			text = longer
		}
		o.steps, o.room, o.texts[0] = a.Steps(), cap(list.Items), hashString(text.Str())
		return o, moves
	}
	plain, plainMoves := run(false)
	if hidden, moves := run(true); hidden != plain || moves >= plainMoves {
		t.Errorf("with hidden room: %v after %d moves; without: %v after %d", hidden, moves, plain, plainMoves)
	}
}

func TestATinyPartDoesNotKeepItsWhole(t *testing.T) {
	a, whole := newAccount(), String(strings.Repeat("ab ", 20))
	slice, err := Slice(a, whole, Int(3), Int(5), None())
	words, splitErr := Split(a, whole, "")
	must(t, cmp.Or(err, splitErr))
	for _, part := range append(words.List().Items, slice) {
		if part.address()-whole.address() < 60 {
			t.Fatalf("%s lies in the whole", Brief(part))
		}
	}
}
