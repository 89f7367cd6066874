package examples_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
)

var update = flag.Bool("update", false, "rewrite the stored outputs in testdata")

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestExamples(t *testing.T) {
	names, err := filepath.Glob("*.grid")
	if len(names) == 0 {
		t.Fatal("found no examples:", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := read(t, name)
			copied := filepath.Join(t.TempDir(), name) // a script writes its pictures beside itself
			var got strings.Builder
			if err := runtime.New(runtime.Options{Stdout: &got, AllowFiles: true}).Run(t.Context(), copied, script); err != nil {
				t.Fatal(diag.Render(err, false))
			}
			stored := filepath.Join("testdata", strings.TrimSuffix(name, ".grid")+".out")
			if *update {
				if err := os.WriteFile(stored, []byte(got.String()), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if want := read(t, stored); got.String() != want {
				t.Errorf("got\n%s\nwant\n%s\nIf that is right, run: go test ./scripts/examples -update", got.String(), want)
			}
			if laidOut, err := lang.Format(diag.NewSource(name, []byte(script))); laidOut != script {
				t.Errorf("it is not as grid fmt lays it out (%v)", err)
			}
		})
	}
}
