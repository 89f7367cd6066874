package console

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// This file has the expressions that are typed at a pause: for print, for display, and as a breakpoint's condition.

func errCannotChange() error {
	return mistake("the run cannot be changed from here, only looked at").
		WithHint("change the script and start it again; print EXPR shows a value, and back undoes a statement")
}

// assigns reports whether a line is an assignment, even to a variable that is named as a command is, or one after gdb's set.
func assigns(line string) bool {
	return slices.ContainsFunc(parsed(strings.TrimPrefix(line, "set ")).Stmts, func(stmt ast.Stmt) bool {
		_, ok := stmt.(*ast.Assign)
		return ok
	})
}

// isStatement reports whether a line is code that would do more than give or show a value.
func isStatement(line string) bool {
	return slices.ContainsFunc(parsed(line).Stmts, func(stmt ast.Stmt) bool {
		_, shows := stmt.(*ast.Show)
		return !shows && !interp.Echoes(stmt)
	})
}

// expressionIn returns the one expression of a text. A mistake in it is shown under a name.
func expressionIn(name, text string) (ast.Expr, error) {
	file, err := lang.Parse(diag.NewSource(name, []byte(strings.TrimSpace(text))))
	if err != nil {
		return nil, err
	}
	for _, stmt := range file.Stmts {
		if alone, ok := stmt.(*ast.ExprStmt); !ok {
			return nil, errCannotChange()
		} else if len(file.Stmts) == 1 {
			return alone.X, nil
		}
	}
	return nil, mistake("one expression is needed here").WithHint("write one such as xs[i] + 1, or n > 3")
}

// Condition reads the condition of a breakpoint, for SetBreakpointIf.
func Condition(text string) (ast.Expr, error) {
	if stmts := parsed(text).Stmts; len(stmts) == 1 {
		if assign, ok := stmts[0].(*ast.Assign); ok && assign.Op == "" {
			return nil, mistake("= assigns, but a comparison is needed here").WithHint("write == to compare")
		}
	}
	return expressionIn("<condition>", text)
}

func (d *Debugging) print(ctx context.Context, text string) error {
	expression, err := expressionIn("<print>", text)
	if err != nil {
		return err
	}
	ctx, cancel := interp.WithTimeout(ctx, d.console.Timeout)
	defer cancel()
	value, err := d.Eval(ctx, expression)
	if err != nil {
		return err
	}
	return d.console.showValue(cmp.Or(value, &interp.Value{Text: "none"}))
}

// ShowAtPauses makes these the displays, and gives the present Pause their values. After an error they are as before.
func (d *Debugging) ShowAtPauses(texts []string) error {
	expressions := make([]ast.Expr, len(texts))
	for i, text := range texts {
		var err error
		if expressions[i], err = expressionIn("<display>", text); err != nil {
			return err
		}
	}
	d.Pause.Displays = d.SetDisplays(expressions)
	return nil
}

// display is the command that adds a display, or takes away the one that is written alike, spaces aside.
func (d *Debugging) display(_ context.Context, text string) error {
	var others []string
	for _, shown := range d.Pause.Displays {
		if strings.ReplaceAll(shown.Expression, " ", "") != strings.ReplaceAll(text, " ", "") {
			others = append(others, shown.Expression)
		}
	}
	if len(others) < len(d.Pause.Displays) {
		return errors.Join(d.ShowAtPauses(others), d.console.note("%s is no longer shown", text))
	}
	if err := d.ShowAtPauses(append(others, text)); err != nil {
		return err
	}
	return d.console.emit(event.Note{Text: d.console.words(Displayed(d.Pause.Displays[len(others)]))})
}

// Displayed tells of a display in one line.
func Displayed(shown event.Display) msg.Message {
	if shown.Failed {
		return msg.New("%s has no value here: %s", shown.Expression, shown.Text)
	}
	return msg.New("%s is %s", shown.Expression, shown.Text)
}
