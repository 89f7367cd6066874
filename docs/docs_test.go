// Package docs_test runs the examples in the manual and the README.
//
// A fenced block marked `grid` is a script. A block marked `output` straight
// after it is all that the script prints, then the error that stops it, if any.
// A script without one must only not fail. Its test blocks must pass, but an
// exercise is only checked.
package docs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/interp"
)

// scriptName is what the errors in the docs call their script.
const scriptName = "example.grid"

// block is a fenced block of a page.
type block struct {
	mark, text  string
	line        int  // of its opening fence
	followsLast bool // whether only empty lines stand between it and the block before
}

// blocks finds a page's fenced blocks, which may be indented, as in a list.
func blocks(page string) []block {
	var all []block
	open, adjacent, margin := false, false, ""
	for i, line := range strings.Split(page, "\n") {
		mark, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence && open:
			open, adjacent = false, true
		case isFence:
			open = true
			margin, _, _ = strings.Cut(line, "```")
			all = append(all, block{mark: mark, line: i + 1, followsLast: adjacent})
		case open:
			all[len(all)-1].text += strings.TrimPrefix(line, margin) + "\n"
		case mark != "":
			adjacent = false
		}
	}
	return all
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func names(t *testing.T, pattern string) []string {
	t.Helper()
	found, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestExamples(t *testing.T) {
	examples := 0
	for _, page := range append(names(t, "*.md"), names(t, "../*.md")...) {
		all := blocks(read(t, page))
		for i, b := range all {
			if b.mark == "output" && (!b.followsLast || all[i-1].mark != "grid") {
				t.Errorf("%s:%d: this output does not follow a script", page, b.line)
			}
			if b.mark != "grid" {
				continue
			}
			examples++
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(page), b.line), func(t *testing.T) {
				printed, err := run(t, b.text)
				if err != nil {
					printed += diag.Render(err, false)
				}
				hasOutput := i+1 < len(all) && all[i+1].mark == "output"
				if hasOutput && printed != all[i+1].text {
					t.Errorf("%s\ngives\n%s\nnot\n%s", b.text, printed, all[i+1].text)
				} else if !hasOutput && err != nil {
					t.Errorf("%s\nfails:\n%s", b.text, printed)
				}
			})
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}

// run runs a script in a new folder that holds the files in testdata, and leaves the test there.
func run(t *testing.T, script string) (printed string, err error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	var out strings.Builder
	interpreter := runtime.New(runtime.Options{Stdout: &out, AllowFiles: true})
	if regexp.MustCompile(`(?m)^exercise `).MatchString(script) {
		if err := interpreter.Check(scriptName, script); err != nil {
			return "", err
		}
	} else if regexp.MustCompile(`(?m)^test `).MatchString(script) {
		passTests(t, script)
	}
	err = interpreter.Run(t.Context(), scriptName, script)
	return out.String(), err
}

// passTests runs a script's test blocks, which Run skips.
func passTests(t *testing.T, script string) {
	t.Helper()
	file, err := lang.Parse(diag.NewSource(scriptName, []byte(script)))
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	results, err := interp.New(interp.Config{Files: safefile.Disk{}}).Test(t.Context(), file)
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	for _, result := range results {
		if result.Err != nil {
			t.Error(diag.Render(result.Err, false))
		}
	}
}

func TestPicturesComeFromTheirScript(t *testing.T) {
	stored := slices.DeleteFunc(names(t, "images/*"), func(name string) bool { return filepath.Ext(name) == ".grid" })
	if _, err := run(t, read(t, "images/pictures.grid")+read(t, "../scripts/examples/slide_search.grid")); err != nil {
		t.Fatal(diag.Render(err, false))
	}
	for _, name := range stored {
		if _, err := os.Stat(filepath.Base(name)); err != nil {
			t.Errorf("the script does not make %s", name)
		}
	}
}
