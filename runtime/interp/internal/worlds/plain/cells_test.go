package plain

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

var (
	narrowCells = []Cell{Char('.'), Char('#'), Char('@'), Char(' '), Char('7'), Int(0), Int(7), Int(125)}
	allCells    = append([]Cell{Char('é'), Char('♞'), Int(126), Int(-1), Int('é'), Int(1 << 62)}, narrowCells...)
)

func built(slice []Cell, blank Cell) Cells {
	var b Builder
	for _, c := range slice {
		b.Add(c)
	}
	return b.Cells(blank)
}

func listed(s *Cells) (slice []Cell) {
	s.Each(func(c Cell) { slice = append(slice, c) })
	return slice
}

func TestCellsAgreeWithASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{1, 9, 100, 128, 129, 512, 513, 2048, 2049, 5000}).Draw(t, "length")
		cell := rapid.SampledFrom(rapid.SampledFrom([][]Cell{narrowCells, allCells}).Draw(t, "alphabet"))
		blank := cell.Draw(t, "blank")
		slice, cells := slices.Repeat([]Cell{blank}, n), Filled(n, blank)
		index := rapid.OneOf(rapid.IntRange(0, n-1), rapid.IntRange(max(n-4, 0), n-1))
		for range rapid.IntRange(1, 8).Draw(t, "rounds") {
			before, old := cells, slices.Clone(slice)
			edits := make([]Edit, rapid.SampledFrom([]int{0, 1, 2, 5, 20, 200}).Draw(t, "edits"))
			for i := range edits {
				edits[i] = Edit{index.Draw(t, "index"), cell.Draw(t, "cell")}
				slice[edits[i].Index] = edits[i].Cell
			}
			cells = cells.With(edits)
			if i := index.Draw(t, "look"); cells.At(i) != slice[i] || !slices.Equal(listed(&cells), slice) || !slices.Equal(listed(&before), old) {
				t.Fatal("the cells, or those that they were made from, differ from the slice")
			}
			fresh := built(slice, blank)
			if !fresh.Equal(&cells) || fresh.Hash() != cells.Hash() || before.Equal(&cells) != slices.Equal(old, slice) {
				t.Fatal("equality or the hash depends on how the cells were made")
			}
			if !cells.Holds().Ints && slices.ContainsFunc(slice, Cell.IsInt) {
				t.Fatal("an int is overlooked")
			}
			checkFind(t, &cells, slice, rapid.SliceOfN(cell, 0, 5).Draw(t, "sought"), rapid.SampledFrom([]int{1, 3, n}).Draw(t, "limit"))
			checkDiff(t, &cells, &fresh, &before)
		}
	})
}

func checkFind(t *rapid.T, cells *Cells, slice, sought []Cell, limit int) {
	var query Query
	for _, c := range sought {
		query.Add(c)
	}
	var want []int32
	for i, c := range slice {
		if len(want) < limit && slices.Contains(sought, c) {
			want = append(want, int32(i))
		}
	}
	if got, _ := cells.Find(&query, nil, limit); !slices.Equal(got, want) {
		t.Fatalf("found %v, want %v", got, want)
	}
}

func checkDiff(t *rapid.T, cells, twin, base *Cells) {
	diff, ok := cells.AppendDiff(nil, base)
	twinDiff, twinOK := twin.AppendDiff(nil, base)
	if ok != twinOK || ok && !bytes.Equal(diff, twinDiff) {
		t.Fatal("equal cells have different diffs")
	}
	if ok {
		if patched := base.With(AppendEdits(nil, diff)); !slices.Equal(listed(&patched), listed(cells)) {
			t.Fatal("the diff does not lead from the base to the cells")
		}
	}
}

func TestAWalkOverALargeBoardNeitherCopiesNorScansIt(t *testing.T) {
	const n = 4096 * 4096
	var query Query
	query.Add(Char('@'))
	start := Filled(n, Char('.'))
	cells := start.With([]Edit{{0, Char('@')}})
	for at := 0; at+4097 < n; at += 4097 {
		next := cells.With([]Edit{{at, Char('+')}, {at + 4097, Char('@')}}) // the trail makes the edits pile up
		found, scanned := next.Find(&query, nil, n)
		if bytes := next.OwnBytes() + next.TreeBytesBeyond(&cells); len(found) != 1 || int(found[0]) != at+4097 || scanned > 500 || bytes > 20_000 {
			t.Fatalf("at %d it found %v among %d cells, and took %d bytes", at, found, scanned, bytes)
		}
		cells = next
	}
	if start.TreeBytes() > 4096 {
		t.Errorf("blank cells take %d bytes", start.TreeBytes())
	}
}

func (s *Cells) With(edits []Edit) (next Cells) {
	next.Become(s, edits)
	return next
}
