package exercise

import (
	"strings"
	"testing"
)

func TestAdviceNamesWhatCostsAllTheMarks(t *testing.T) {
	const right = "fn double(n) { return 2 * n }\n"
	e := parse(t, doubling)
	handout, _, err := e.Handout()
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{
		right:                                     "",
		right + "print(double(4))":                "",
		right + "grid 2\nsave \"try.svg\"":        "remove the scratch code at line 3: it stops every test, and without it the answer scores 7 of 7",
		right + "print(sum([1]))\n\ngrid 2; step": "lines 2 and 4",
		right + "fn mine() { read(\"x\") }\nmine()\nprint(1 // 0)":         "lines 3 and 4",
		right + "while true { }":                                           "line 2",
		"fn double(n) { return sum([n, n]) }":                              "",
		"fn add(n) { return sum([n, n]) }\nfn double(n) { return add(n) }": "",
		"fn double(n) { return 1 }\nprint(1 // 0)":                         "",
		strings.Replace(handout, "return 0", "return 2 * ", 1):             "this is a handout",
		doubling: "an exercise's own file",
		strings.Replace(handout, "return 0", "return 2 * n", 1): "this is a handout",
	} {
		if got := mark(t, e, answer).Advice; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("for\n%s\nthe advice is %q, want %q", answer, got, want)
		}
	}
}

func TestAHandoutTellsOfItsHiddenTests(t *testing.T) {
	e := parse(t, "# My own comment.\n\n"+doubling+"\ntest \"more\" hidden { }")
	text, _, err := e.Handout()
	if err != nil {
		t.Fatal(err)
	}
	const want = "2 more tests, worth 5 points, will run only at marking."
	if got := parse(t, text).Notice(); got != want || !strings.HasPrefix(text, "# "+want+"\n\n# My own comment.") || e.Notice() != "" {
		t.Errorf("the notice is %q in:\n%s", got, text)
	}
}
