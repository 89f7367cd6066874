package learn

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func TestHintsAskedAtOnceAreAllCounted(t *testing.T) {
	const askers = 12
	home := t.TempDir()
	setup := Setup{Path: filepath.Join(home, "task.grid"), Folder: filepath.Join(home, "work")}
	text := "exercise \"T\" {\n" + strings.Repeat("hint \"h\"\n", 2*askers) + "}\ntest \"a\" { }"
	if err := os.WriteFile(setup.Path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	var group errgroup.Group
	for range askers {
		group.Go(func() error {
			w, err := Open(t.Context(), setup)
			if err != nil {
				return err
			}
			return w.revealHint()
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	w, err := Open(t.Context(), setup)
	if err != nil {
		t.Fatal(err)
	}
	if got := w.record(0).Hints; got != askers {
		t.Errorf("%d hints are counted, want %d", got, askers)
	}
}
