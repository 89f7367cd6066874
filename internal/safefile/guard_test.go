package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAnInputIsKnownByAnyOfItsNames(t *testing.T) {
	folder := t.TempDir()
	input, other := filepath.Join(folder, "a.out"), filepath.Join(folder, "b.out")
	if err := errors.Join(os.WriteFile(input, []byte("1"), 0o600), os.Link(input, other)); err != nil {
		t.Fatal(err)
	}
	guard, sort := Guard{Force: true}, Sort{Name: "an output", Endings: []string{".out"}}
	if err := guard.MayWrite(other, sort); err != nil {
		t.Fatalf("before it was read: %v", err)
	}
	if _, err := ReadText(&guard, input, Limit{Bytes: 9}); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{guard.MayWrite(other, sort), guard.WriteFolder(folder, map[string]string{"b.out": ""})} {
		if refusal, ok := errors.AsType[*Refusal](err); !ok || !refusal.IsInput {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnyChangeBreaksASeal(t *testing.T) {
	const seal Seal = "# %08x"
	sealed := seal.On([]byte("let x = 1\n"))
	if !seal.Unbroken(sealed) || seal.Unbroken(nil) || seal.Unbroken(append(sealed, 'x')) {
		t.Errorf("wrong about %q, or about less or more than it", sealed)
	}
	for i := range sealed {
		if sealed[i]++; seal.Unbroken(sealed) {
			t.Errorf("%q passes", sealed)
		}
		sealed[i]--
	}
}
