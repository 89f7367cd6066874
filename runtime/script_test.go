package runtime_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

// transcript runs a script, and returns what it printed followed by its error as a user sees it.
func transcript(t *testing.T, options runtime.Options, script string) string {
	t.Helper()
	var out strings.Builder
	options.Stdout = &out
	if err := runtime.New(options).Run(t.Context(), "case.grid", script); err != nil {
		out.WriteString(diag.Render(err, false))
	}
	return out.String()
}

// TestScripts runs the cases in testdata. A case is "=== name", a script, "---" and its transcript.
// The cases of check.txt are checked, not run. The others run twice at once, so that
// the race detector finds any state that sessions share.
func TestScripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var updated strings.Builder
		for _, chunk := range strings.Split("\n"+string(data)+"=== ", "\n=== ")[1:] {
			name, rest, ok := strings.Cut(chunk+"\n", "\n")
			if name == "" || !ok {
				continue
			}
			script, want, _ := strings.Cut(rest, "---\n")
			t.Run(filepath.Base(file)+"/"+name, func(t *testing.T) {
				got := ""
				if filepath.Base(file) != "check.txt" {
					beside := make(chan string)
					go func() { beside <- transcript(t, runtime.Options{}, script) }()
					if got = transcript(t, runtime.Options{}, script); got != <-beside {
						t.Error("two runs of it differ")
					}
				} else if err := runtime.New(runtime.Options{}).Check("case.grid", script); err != nil {
					got = diag.Render(err, false)
				}
				updated.WriteString("=== " + name + "\n" + script + "---\n" + got)
				if got != want && !*update {
					t.Errorf("%s--- got\n%s--- want\n%s", script, got, want)
				}
			})
		}
		if *update {
			if err := os.WriteFile(file, []byte(updated.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}
