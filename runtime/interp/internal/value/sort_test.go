package value

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// plainSort is a merge sort that compares whole keys, and pays for each comparison as it goes.
func plainSort(a *Account, order []int, keys []Value) ([]int, error) {
	if len(order) < 2 {
		return order, nil
	}
	left, err := plainSort(a, order[:len(order)/2], keys)
	if err != nil {
		return nil, err
	}
	right, err := plainSort(a, order[len(order)/2:], keys)
	var merged []int
	for err == nil && len(left) > 0 && len(right) > 0 {
		var sign int
		if sign, err = Compare(a, keys[left[0]], keys[right[0]]); sign <= 0 {
			merged, left = append(merged, left[0]), left[1:]
		} else {
			merged, right = append(merged, right[0]), right[1:]
		}
		err = cmp.Or(err, a.Work(1))
	}
	return slices.Concat(merged, left, right), err
}

func TestSortAgreesWithAPlainMergeSort(t *testing.T) {
	ints := rapid.Map(rapid.OneOf(rapid.Int64Range(-3, 3), rapid.Int64()), Int[int64])
	few := rapid.Map(rapid.Int64Range(-2, 2), Int[int64])
	floats := rapid.Map(rapid.OneOf(rapid.SampledFrom([]float64{0, math.Copysign(0, -1), 1, -2, 1 << 53}), rapid.Float64()), Float)
	texts := rapid.Map(rapid.StringMatching(`(abcdef)?[ab\x00é]{0,4}`), String)
	columns := []*rapid.Generator[Value]{ints, few, few, floats, texts, rapid.OneOf(few, floats), rapid.OneOf(ints, floats), rapid.OneOf(few, texts)}
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SliceOfN(rapid.SampledFrom(columns), 1, 5).Draw(t, "columns")
		form, count := rapid.IntRange(0, 3).Draw(t, "form"), rapid.IntRange(0, 70).Draw(t, "count")
		keys, items, order := make([]Value, count), make([]Value, count), make([]int, count)
		for i := range keys {
			var row []Value
			for _, column := range shape {
				row = append(row, column.Draw(t, "item"))
			}
			keys[i], items[i], order[i] = [...]Value{row[0], Tuple(row...), NewList(new(Account), row), Tuple(row[:i%(len(row)+1)]...)}[form], Int(i), i
		}
		slices.SortFunc(keys[:rapid.IntRange(0, count).Draw(t, "in order")], func(x, y Value) int {
			sign, _ := Compare(newAccount(), x, y)
			return sign
		})
		fast, plain := newAccount(), newAccount()
		got, err := SortByKeys(fast, items, keys)
		want, wantErr := plainSort(plain, order, keys)
		if err != nil || wantErr != nil {
			if fmt.Sprint(err) != fmt.Sprint(wantErr) {
				t.Fatalf("got the error %v, want %v", err, wantErr)
			}
			return
		}
		if !slices.EqualFunc(got.List().Items, want, func(v Value, i int) bool { return v == Int(i) }) {
			t.Fatalf("got %s, want %v", Excerpt(got, 1000), want)
		}
		if steps := plain.Steps() + int64(count); fast.Steps() != steps { // the memory is a step for each item
			t.Fatalf("it took %d steps, want %d", fast.Steps(), steps)
		}
	})
}
