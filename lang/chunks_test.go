package lang_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

var update = flag.Bool("update", false, "rewrite what the files in testdata expect")

// chunk is one case of a file in testdata: a line "=== name", a script, a line
// "---", and what is expected of the script.
type chunk struct{ name, script, want string }

func readChunks(tb testing.TB, path string) (chunks []chunk) {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	for _, text := range strings.Split("\n"+strings.TrimSuffix(source(string(data)).Text, "\n"), "\n=== ")[1:] {
		name, rest, _ := strings.Cut(text+"\n", "\n")
		script, want, _ := strings.Cut("\n"+rest, "\n---\n")
		chunks = append(chunks, chunk{name, script[1:] + "\n", want})
	}
	return chunks
}

func chunkFiles(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no files match %s: %v", pattern, err)
	}
	return paths
}

// checkChunks compares what run makes of each script with what its chunk expects.
func checkChunks(t *testing.T, pattern string, run func(t *testing.T, script string) string) {
	for _, path := range chunkFiles(t, pattern) {
		var updated strings.Builder
		for _, c := range readChunks(t, path) {
			t.Run(c.name, func(t *testing.T) {
				got := run(t, c.script)
				if got != c.want && !*update {
					t.Errorf("%s:\n%s--- got\n%s--- want\n%s", path, c.script, got, c.want)
				}
				c.want = got
			})
			updated.WriteString("=== " + c.name + "\n" + c.script + "---\n" + c.want)
		}
		if *update {
			if err := os.WriteFile(path, []byte(updated.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func source(script string) *diag.Source { return diag.NewSource("a.grid", []byte(script)) }
