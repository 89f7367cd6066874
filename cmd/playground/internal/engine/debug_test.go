package engine

import (
	"fmt"
	"testing"
)

const counting = "let a = []\nlet b = a\nfor i in range(9) {\n  push(a, i)\n}"

func TestABreakpointsConditionAndADisplayWorkOnACopy(t *testing.T) {
	p := newPage(t)
	request := RunRequest{Script: scriptOf(counting), Motion: "continue", Breakpoints: []Breakpoint{{4, "i == 2"}}, Displays: []string{"pop(a)", "j"}}
	pause := ask[Outcome](p, "run", request).Pause
	same(p, "the display", pause.Displays[0].Text, "1")
	same(p, "whether a display of an unknown name failed", pause.Displays[1].Failed, true)
	p.holds("the variables", fmt.Sprint(pause.Variables), "the same list as a: [0, 1]")
	p.holds("the refusal", p.try("condition", "i = 2").Error, "write == to compare")
}

func TestThePromptAtAPauseTakesTheDebuggersCommands(t *testing.T) {
	p := newPage(t)
	p.startStepping(counting+"\nlet display = 1", "step")
	entered := ask[Entered](p, "enter", InputRequest{Text: "break 4 if i > 5", Breakpoints: []Breakpoint{{Line: 6}}})
	same(p, "the breakpoints", len(*entered.Breakpoints), 2)
	p.holds("the breakpoints", fmt.Sprint(*entered.Breakpoints), "{4 i > 5}")
	same(p, "the displays", fmt.Sprint(ask[Entered](p, "enter", InputRequest{Text: "display len(a)"}).Pause.Displays[0].Text), "0")
	p.holds("the answer to an assignment", p.value("a = 3"), "the run cannot be changed")
	ask[Outcome](p, "step", StepRequest{Motion: "next", Breakpoints: nil})
	same(p, "a value asked for by print", p.value("print b"), "[]")
}
