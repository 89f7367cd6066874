package cells

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"
)

func TestVectorAgreesWithSlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{1, 9, 255, 256, 257, 4096, 4097, 70_000}).Draw(t, "length")
		plain, vector := make([]byte, n), Zeros(n)
		editor := Edit(vector, rapid.IntRange(0, 3).Draw(t, "expected changes"))
		for range rapid.IntRange(0, 20).Draw(t, "changes") {
			i, b := rapid.IntRange(0, n-1).Draw(t, "index"), rapid.ByteRange(0, 2).Draw(t, "byte")
			before, old := vector, plain[i]
			plain[i], vector = b, vector.With(i, b)
			if editor.Swap(i, b) != old || editor.At(i) != b || before.At(i) != old || vector.At(i) != b || before.Equal(vector) != (old == b) {
				t.Fatalf("changing byte %d from %d to %d went wrong", i, old, b)
			}
		}
		listed := make([]byte, n)
		for i, b := range vector.NonZero() {
			listed[i] = b
		}
		if !bytes.Equal(vector.Bytes(), plain) || !bytes.Equal(listed, plain) {
			t.Fatal("the vector's bytes differ from the slice")
		}
		if fresh := From(plain); !fresh.Equal(vector) || !fresh.Equal(editor.Vector()) || fresh.Hash() != vector.Hash() {
			t.Fatal("a vector built at once differs from one built by changes")
		}
	})
}
