package exercise

import (
	"fmt"
	"strings"
	"testing"
)

func TestAdviceNamesWhatCostsAllTheMarks(t *testing.T) {
	const right = "fn double(n) { return 2 * n }\n"
	e := parse(t, doubling)
	handout := handOut(t, e).Text
	for answer, want := range map[string]string{
		right:                                     "",
		right + "print(double(4))":                "",
		right + "grid 2\nsave \"try.svg\"":        "remove the scratch code at line 3: it stops every test",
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
		if got := mark(t, e, answer).Advice.String(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("for\n%s\nthe advice is %q, want %q", answer, got, want)
		}
	}
}

func TestAdviceTellsNothingOfHiddenTests(t *testing.T) {
	const scratch = "\nprint(1 // 0)"
	e := parse(t, `exercise "T" { starter { fn f(n) { } } }; test "a" { expect f(1) == 1 }; test "b" hidden { expect f(2) == 2 }`)
	advice := func(e *Exercise, answer string) string { return fmt.Sprint(mark(t, e, answer+scratch).Advice) }
	if right, half := advice(e, "fn f(n) { return n }"), advice(e, "fn f(n) { return 1 }"); right != half || right == "" {
		t.Errorf("%q and %q tell the hidden test's outcome", right, half)
	}
	if hiddenOnly, none := advice(e, "fn f(n) { return 2 }"), advice(e, "fn f(n) { return 0 }"); hiddenOnly != none {
		t.Errorf("%q and %q tell the hidden test's outcome", hiddenOnly, none)
	}
	if got := advice(parse(t, handOut(t, e).Text), "fn f(n) { return n }"); !strings.Contains(got, "scores 1 of 1") {
		t.Errorf("without hidden tests the advice is %q", got)
	}
}

func TestAHandoutTellsOfItsHiddenTests(t *testing.T) {
	e := parse(t, "# My own comment.\n\n"+doubling+"\ntest \"more\" hidden { }")
	text := handOut(t, e).Text
	const want = "2 more tests, worth 5 points, will run only at marking."
	if got := parse(t, text).Notice().String(); got != want || !strings.HasPrefix(text, "# "+want+"\n\n# My own comment.") || !e.Notice().IsZero() {
		t.Errorf("the notice is %q in:\n%s", got, text)
	}
}
