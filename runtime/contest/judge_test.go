package contest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestAnswersKeepTheirOrder(t *testing.T) {
	var file, want strings.Builder
	for i := range 3 * lookAhead {
		gap := i * 7 % 50
		fmt.Fprintf(&file, "1 %d\nL%s#\n", gap+2, strings.Repeat(".", gap))
		fmt.Fprintln(&want, 2*(gap+1))
	}
	for _, padding := range []int{0, smallFile} {
		var got strings.Builder
		source := &diag.Source{Text: file.String() + strings.Repeat("\n", padding)}
		if err := judgeNuts(t.Context(), source, &got, func(err error) { t.Error(err) }); err != nil || got.String() != want.String() {
			t.Errorf("got %v and\n%s", err, &got)
		}
	}
}

func TestUnprovenCaseIsNamed(t *testing.T) {
	source := generate(t, All()[1], Shape{200, 200, 1000, Free, 0}, 1)
	source.Text = "1 1\nL\n" + source.Text + "1 2\nL#\n"
	var got, reports strings.Builder
	err := judgeFields(t.Context(), source, world.Effort{Within: 1}, &got, func(err error) { fmt.Fprintln(&reports, err) })
	if !errors.Is(err, ErrUnanswered) || got.String() != "0\n2\n" || !strings.HasPrefix(reports.String(), "random:3:1: error: case 2 has no proven answer") {
		t.Errorf("got %v, the answers %q and the reports %q", err, &got, &reports)
	}
}

func TestJudgesHeedTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range All() {
		var got strings.Builder
		if err := c.Judge(ctx, generate(t, c, anyShape, 3), &got, func(err error) { t.Error(err) }); !errors.Is(err, context.Canceled) || got.Len() > 0 {
			t.Errorf("%s: got %v and %q", c.Name, err, &got)
		}
	}
}

func TestManySkippedMovesAreCounted(t *testing.T) {
	var reports []string
	source := &diag.Source{Name: "in", Text: "0 1 2 3\n" + strings.Repeat("U", maxWarnings+5) + "RE"}
	var got strings.Builder
	err := judgePuzzle(t.Context(), source, &got, func(err error) { reports = append(reports, err.Error()) })
	if err != nil || got.String() != "1 0\n2 3\n" || len(reports) != maxWarnings+1 || !strings.Contains(reports[maxWarnings], "5 more moves") {
		t.Errorf("got %v, %q and the reports %q", err, &got, reports)
	}
}

func BenchmarkJudge(b *testing.B) {
	for _, test := range []struct {
		name    string
		contest Contest
		shape   Shape
		cases   int
	}{
		{"robots-4096", All()[0], Shape{4096, 4096, 4096 * 2048, 1e18, 0}, 1},
		{"nuts-100-fields", All()[1], anyShape, 100},
	} {
		b.Run(test.name, func(b *testing.B) {
			source := generate(b, test.contest, test.shape, test.cases)
			b.ReportAllocs()
			for b.Loop() {
				if err := test.contest.Judge(b.Context(), source, io.Discard, func(err error) { b.Error(err) }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Beside each KIND-NAME.in in testdata is its output, or in NAME.err some words of its error.
func TestContestFiles(t *testing.T) {
	for _, c := range All() {
		inputs, _ := filepath.Glob("testdata/" + c.Name + "-*.in")
		if len(inputs) == 0 {
			t.Errorf("%s has no files", c.Name)
		}
		for _, name := range inputs {
			beside := func(ending string) []byte {
				data, _ := os.ReadFile(strings.TrimSuffix(name, ".in") + ending)
				return data
			}
			var out strings.Builder
			err := c.Judge(t.Context(), diag.NewSource("in", beside(".in")), &out, func(error) {})
			words := strings.Fields(strings.ToLower(string(beside(".err"))))
			if out.String() != string(beside(".ans")) || (err != nil) != (len(words) > 0) {
				t.Errorf("%s gave %q, %v", name, &out, err)
				continue
			}
			for _, word := range words {
				if d := diag.From(err); !strings.Contains(strings.ToLower(d.Message+d.Hint), word) {
					t.Errorf("%s: %v lacks %q", name, err, word)
				}
			}
		}
	}
}
