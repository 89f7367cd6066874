package worlds

import "testing"

// StartMemoAfter has searches and steps start their memo after so many boards, until the test ends.
func StartMemoAfter(t testing.TB, boards int) {
	usual := memoAfter
	memoAfter = boards
	t.Cleanup(func() { memoAfter = usual })
}
