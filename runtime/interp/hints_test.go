package interp

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// chunk is a case of a file in testdata: "=== name", a script, "--- heading", and a text.
type chunk struct{ name, script, heading, text string }

func readChunks(t testing.TB, file string) []chunk {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var chunks []chunk
	for _, text := range strings.Split("\n"+strings.TrimRight(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n"), "\n=== ")[1:] {
		var c chunk
		c.name, text, _ = strings.Cut(text+"\n", "\n")
		c.script, text, _ = strings.Cut(text, "\n---")
		c.heading, c.text, _ = strings.Cut(strings.TrimPrefix(text, " "), "\n")
		chunks = append(chunks, c)
	}
	return chunks
}

// attemptScript returns what a script prints, and its errors or, if it has none, its warnings.
func attemptScript(t *testing.T, script string) (string, diag.List) {
	var out strings.Builder
	s := New(Config{Events: event.Print(&out), Stdin: strings.NewReader("3 4\n5\n"), MaxSteps: 1_000_000})
	source := diag.NewSource("try.grid", []byte(script))
	warnings := s.Analyze(t.Context(), source).Warnings
	if err := s.Run(t.Context(), source); err != nil {
		return out.String(), diag.All(err)
	}
	return out.String(), warnings
}

// Each case is a learner's first try, in which «» mark what is wrong. Its heading has what the
// hint says to write in each such place, apart by " ¦ ", and its text what the script then prints.
func TestFollowingAHintGivesAProgramThatRuns(t *testing.T) {
	marked := regexp.MustCompile(`(?s)«(.*?)»`)
	for _, c := range readChunks(t, "testdata/first_tries.txt") {
		t.Run(c.name, func(t *testing.T) {
			_, problems := attemptScript(t, marked.ReplaceAllString(c.script, "$1"))
			if len(problems) == 0 {
				t.Fatal("the first try meets no error and no warning")
			}
			fixes := strings.Split(c.heading, " ¦ ")
			mended := marked.ReplaceAllStringFunc(c.script, func(string) string {
				fix := fixes[0]
				if fixes = fixes[1:]; !strings.Contains(problems[0].Hint, fix) {
					t.Errorf("the hint does not say %s:\n%s", fix, diag.Render(problems[0], false))
				}
				return strings.TrimPrefix(fix, "leave it out")
			})
			if out, problems := attemptScript(t, mended); len(problems) > 0 {
				t.Errorf("after following the hint:\n%s", diag.Render(problems, false))
			} else if out != c.text {
				t.Errorf("%s\nprints\n%swant\n%s", mended, out, c.text)
			}
		})
	}
}
