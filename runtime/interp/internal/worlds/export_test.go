package worlds

import "testing"

// StartMemoAfter has searches and steps start their memo after so much work, until the test ends.
func StartMemoAfter(t testing.TB, steps int64) {
	usual := memoAfter
	memoAfter = steps
	t.Cleanup(func() { memoAfter = usual })
}

// PlanApartFrom has plans of so many boards made on another goroutine, until the test ends.
func PlanApartFrom(t testing.TB, boards int) {
	usual, hadCores := fewBoards, hasCores
	fewBoards, hasCores = boards, true
	t.Cleanup(func() { fewBoards, hasCores = usual, hadCores })
}
