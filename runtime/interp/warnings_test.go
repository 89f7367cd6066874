package interp

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
)

// Each case's text has a line for each warning. No warning makes Check fail.
func TestWarnings(t *testing.T) {
	for _, c := range readChunks(t, "testdata/warnings.txt") {
		t.Run(c.name, func(t *testing.T) {
			s, source := New(Config{}), diag.NewSource("w.grid", []byte(c.script))
			if err := s.Check(source); err != nil {
				t.Fatal(diag.Render(err, false))
			}
			var got strings.Builder
			for _, d := range s.Analyze(t.Context(), source).Warnings {
				line, _ := d.Span.Position()
				fmt.Fprintf(&got, "%d: %s: %s | %s\n", line, d.Span.Text(), d.Message, d.Hint)
				if !d.Warning {
					t.Errorf("%v is not marked as a warning", d)
				}
			}
			if got.String() != c.text {
				t.Errorf("got\n%swant\n%s", got.String(), c.text)
			}
		})
	}
}

func TestNoWarningFiresOnTheScriptsThatWeShip(t *testing.T) {
	var sources []*diag.Source
	err := filepath.WalkDir("../../scripts", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".grid" {
			return err
		}
		data, err := os.ReadFile(path)
		sources = append(sources, diag.NewSource(path, data))
		return err
	})
	if err != nil || len(sources) == 0 {
		t.Fatalf("found %d scripts: %v", len(sources), err)
	}
	for _, entry := range Manual().Entries() {
		sources = append(sources, diag.NewSource("the example of "+entry.Name, []byte(entry.Example)))
	}
	for _, source := range sources {
		if warnings := New(Config{Files: safefile.Disk{}}).Analyze(t.Context(), source).Warnings; len(warnings) > 0 {
			t.Error(diag.Render(warnings, false))
		}
	}
}
