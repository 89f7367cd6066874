package exercise

import (
	"context"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// HasGiven reports whether the exercise gives a board on which an answer starts.
func (e *Exercise) HasGiven() bool { return e.header.Given != nil }

// Command is a function that an exercise provides.
type Command struct {
	Name       string `json:"name"`
	Usage      string `json:"usage"`
	Help       string `json:"help"`
	GivesValue bool   `json:"givesValue"` // it is a question, and no action
}

// Commands lists the functions that the exercise provides, in its own order.
func (e *Exercise) Commands() (commands []Command) {
	for _, decl := range e.header.Provided() {
		choice := ide.FunctionChoice(decl)
		commands = append(commands, Command{choice.Text, choice.Usage, choice.Help, decl.Func.GivesValue()})
	}
	return commands
}

// Length returns what the Limit counts of an answer, as far as that parses.
func (e *Exercise) Length(answer string) int64 {
	file, _ := lang.ParsePartial(&diag.Source{Text: answer}) // marking reports its errors
	return interp.Length(e.file, file)
}

// SetUp gives a session the exercise's worlds, provided functions and given board, so that an
// answer can be run in it without the tests. Files are those that the exercise may read.
func (e *Exercise) SetUp(ctx context.Context, session *interp.Session, files safefile.Files) error {
	return session.SetUpExercise(ctx, e.file, files)
}

// Given returns the board on which an answer starts. Its Board is nil if the exercise gives none.
func (e *Exercise) Given(ctx context.Context, options Options) (scene.Frame, error) {
	if !e.HasGiven() {
		return scene.Frame{}, nil
	}
	session := interp.New(options.config())
	err := e.SetUp(ctx, session, options.Files)
	return session.Frame(), err
}

// Declare is SetUp for a session that only analyses an answer. It runs none of the exercise.
func (e *Exercise) Declare(ctx context.Context, session *interp.Session, files safefile.Files) {
	session.DeclareExercise(ctx, e.file, files)
}

// Lint returns the warnings of grid check on an answer. Such a slip, as jump for
// jump(), is often why a test fails, and the failure itself does not show it.
func (e *Exercise) Lint(ctx context.Context, answer *diag.Source, options Options) diag.List {
	session := interp.New(interp.Config{MaxMemory: options.config().MaxMemory})
	e.Declare(ctx, session, options.Files)
	return session.Analyze(ctx, answer).Warnings
}
