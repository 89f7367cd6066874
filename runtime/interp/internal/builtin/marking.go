package builtin

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Each measure is a column of a report, so there are few, with short names.
const maxMeasures, maxMeasureName = 20, 60

// runningTest returns the test that is under way, if the running code may speak for it.
func runningTest(r *run.Run, function string) (*run.Test, error) {
	switch {
	case r.InSubmission():
		return nil, fault.New("%s belongs to the exercise's tests, and cannot be called while an answer's code runs", function).
			WithHint("if you meant a variable or function of your own, declare it first")
	case r.Test == nil:
		return nil, fault.New("%s can be called only in a test", function).WithHint("grid test runs the test blocks")
	}
	return r.Test, r.RefuseInRule(msg.Verbatim(function))
}

func attempt(r *run.Run, _ []value.Value) (value.Value, error) {
	test, err := runningTest(r, "attempt")
	switch {
	case err != nil:
		return value.None(), err
	case test.Attempt == nil:
		return value.None(), fault.New("attempt runs a submission, so it needs an exercise").WithHint("see grid doc exercise")
	}
	return test.Attempt(r)
}

func score(r *run.Run, args []value.Value) (value.Value, error) {
	test, err := runningTest(r, "score")
	if err != nil {
		return value.None(), err
	}
	share, isNumber := args[0].Number()
	switch {
	case !isNumber:
		return value.None(), vm.WrongType("score", "a number from 0 to 1", args[0])
	case !(share >= 0 && share <= 1):
		return value.None(), fault.New("a score must be from 0 to 1, not %s", value.Brief(args[0])).
			WithHint("max(0, min(1, share)) keeps it in range")
	}
	test.Share = share
	return value.None(), nil
}

func measure(r *run.Run, args []value.Value) (value.Value, error) {
	test, err := runningTest(r, "measure")
	if err != nil {
		return value.None(), err
	}
	if !args[0].Is(value.KindString) {
		return value.None(), vm.WrongType("measure", "a string for its name", args[0])
	}
	name := args[0].Str()
	number, isNumber := args[1].Number()
	better := "low"
	if len(args) > 2 {
		if better = ""; args[2].Is(value.KindString) {
			better = args[2].Str()
		}
	}
	switch {
	case len(name) > utf8.UTFMax*maxMeasureName || utf8.RuneCountInString(name) > maxMeasureName || strings.TrimSpace(name) == "":
		return value.None(), fault.New("a measure's name must have from 1 to %d characters", maxMeasureName)
	case !isNumber || math.IsNaN(number) || math.IsInf(number, 0):
		return value.None(), vm.WrongType("measure", "a finite number", args[1])
	case better != "low" && better != "high":
		return value.None(), fault.New(`say "high" if more is better, or "low", not %s`, value.Brief(args[2])).
			Hinting(vm.UsageHint("measure"))
	}
	figure := run.Measure{Name: strings.Clone(name), Value: number, HigherIsBetter: better == "high"}
	switch i := slices.IndexFunc(test.Measures, func(other run.Measure) bool { return other.Name == name }); {
	case i >= 0:
		test.Measures[i] = figure
	case len(test.Measures) == maxMeasures:
		return value.None(), fault.New("a test can have at most %d measures", maxMeasures)
	default:
		test.Measures = append(test.Measures, figure)
	}
	return value.None(), nil
}
