package ide

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// This file completes the name of a field, after a dot.

// fields offers what may follow a dot, given the text and the tokens of the statement before it.
func (c cursor) fields(ctx context.Context, text string, before []token) []Choice {
	all := c.entries(manual.Field)
	start := pathStart(before)
	if start == len(before) {
		return all
	}
	owner, root := text[before[start].Start:before[len(before)-1].End], before[start].text
	if value := c.valueOf(ctx, owner, root); value != nil {
		return slices.DeleteFunc(all, func(f Choice) bool { return !slices.Contains(value.Fields, f.Text) })
	}
	return slices.DeleteFunc(all, func(f Choice) bool {
		e, _ := c.manual().Lookup(manual.Field, f.Text)
		return isStandardGlobal(owner) && !slices.Contains(e.Of, owner)
	})
}

// valueOf returns the value of a path such as cases[0].board, or nil. It has one only if
// it starts from a global that an earlier input gave a value. No call can be part of it.
func (c cursor) valueOf(ctx context.Context, path, root string) *interp.Value {
	isSet := func(v interp.Variable) bool { return v.Name == root && v.Type != "none" }
	if c.analysis.Names.LocalsAt(c.Source, c.offset)[root] != nil || c.globals()[root] != nil ||
		!slices.ContainsFunc(c.context.Session.Globals(), isSet) {
		return nil
	}
	file, err := lang.Parse(&diag.Source{Text: path})
	if err != nil {
		return nil
	}
	value, _ := c.context.Session.Eval(ctx, file) // nil after an error
	return value
}

// pathStart returns where a path such as cases[0].board begins that ends the
// tokens, or their number if they end in none.
func pathStart(tokens []token) int {
	for i := len(tokens) - 1; i >= 0; {
		switch t := tokens[i]; {
		case t.is("]") && i >= 2 && tokens[i-2].is("["):
			i -= 3
		case t.Class == lang.Name && i > 0 && tokens[i-1].is("."):
			i -= 2
		case t.Class == lang.Name:
			return i
		default:
			return len(tokens)
		}
	}
	return len(tokens)
}
