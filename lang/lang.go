// Package lang reads the text of a script: it parses it, lays it out, and
// splits it up for colouring. To run a script, see package runtime.
//
// Every function here is safe for concurrent use.
package lang

import (
	"errors"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/layout"
	"github.com/gridlang/gridlang/lang/internal/parse"
)

// Parse returns the syntax tree of a script. Its error is a [diag.List] of up
// to ten independent errors. It checks the form alone: names, kinds, fields and
// what a picture holds are checked when the script is compiled.
func Parse(source *diag.Source) (*ast.File, error) {
	file, _, errs := parse.Parse(source)
	if errs != nil {
		return nil, errs
	}
	return file, nil
}

// ParsePartial is [Parse] for an editor. It gives the same errors, and always a
// tree, of as much as can be made out: a broken statement still declares its
// names and keeps its blocks, with [ast.Bad] for what is lost. Like the syntax
// tree, it is free to change in any release.
func ParsePartial(source *diag.Source) (*ast.File, diag.List) { return parse.Partial(source) }

// Format returns a script in the one layout, with its comments kept and its
// meaning unchanged. Where lines break is mostly left to the author. If the
// script does not parse, the error is that of [Parse].
func Format(source *diag.Source) (string, error) {
	_, script, errs := parse.Parse(source)
	if errs != nil {
		return "", errs
	}
	return layout.Format(source, script.Tokens)
}

// Unfinished reports whether an error from [Parse] only means that the script
// stops too soon, so that more lines could cure it.
func Unfinished(err error) bool { return errors.Is(err, parse.ErrUnfinished) }
