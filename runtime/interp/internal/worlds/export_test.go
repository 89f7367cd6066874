package worlds

import "testing"

// StartMemoAfter has searches and steps start their memo after so much work, until the test ends.
func StartMemoAfter(t testing.TB, steps int64) {
	usual := memoAfter
	memoAfter = steps
	t.Cleanup(func() { memoAfter = usual })
}
