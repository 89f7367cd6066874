package exercise

import (
	"context"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// visibleStatements returns the top-level statements that the handout keeps: the header, the worlds,
// the visible tests, and whatever makes or changes something that those use. An include stays or goes whole.
func (e *Exercise) visibleStatements(ctx context.Context, options Options) (map[ast.Stmt]bool, error) {
	t := e.readTopLevel(ctx, options)
	kept := map[ast.Stmt]bool{}
	all := make([]effects, len(t.stmts))
	// Each test starts on the submission's board, so only given can want the top level's.
	wantedAtEnd := map[string]bool{}
	for i, stmt := range t.stmts {
		switch stmt := stmt.(type) {
		case *ast.Exercise: // the starter and the model are scripts of their own
			if kept[stmt] = true; stmt.Given != nil {
				given := t.effectsOf(stmt.Given)
				isWanted, isUsed := given.needs["board"]
				all[i].uses, wantedAtEnd["board"] = given.uses, isWanted || !isUsed
				wantedAtEnd["solution"] = wantedAtEnd["solution"] || given.needs["solution"]
			}
		case *ast.Test:
			test := t.effectsOf(stmt)
			all[i].uses, kept[stmt] = test.uses, !stmt.Hidden
			wantedAtEnd["solution"] = wantedAtEnd["solution"] || !stmt.Hidden && test.needs["solution"]
		case *ast.World, *ast.Seed, *ast.Include: // an include is among these only if it brings nothing new
			all[i].uses, kept[t.origins[i]] = t.effectsOf(stmt).uses, true
		default:
			all[i] = t.effectsOf(stmt)
		}
	}
	wanted := map[string]bool{}
	for grown := true; grown; {
		known := len(wanted)
		maps.Copy(wanted, wantedAtEnd)
		grown = false
		for i, does := range slices.Backward(all) {
			if origin := t.origins[i]; !kept[origin] && does.mattersTo(wanted) {
				kept[origin], grown = true, true
			}
			if kept[t.origins[i]] {
				maps.Copy(wanted, does.uses)
				maps.Copy(wanted, does.needs)
			}
		}
		maps.DeleteFunc(wanted, func(name string, _ bool) bool { return isImplicit(name) })
		grown = grown || len(wanted) > known
	}
	return kept, t.refuseMixing(all, kept)
}

// mattersTo reports whether a statement changes what is wanted, or acts outside the exercise with only what is shown anyway.
func (e effects) mattersTo(wanted map[string]bool) bool {
	for name := range e.changes {
		if wanted[name] {
			return true
		}
	}
	for name := range e.uses {
		if !wanted[name] {
			return false
		}
	}
	return e.reachesOut && len(e.needs) == 0
}

// refuseMixing returns an error if what stays also holds something that is only for the hidden tests.
func (t *topLevel) refuseMixing(all []effects, kept map[ast.Stmt]bool) error {
	withheld, shown := map[string]bool{}, map[string]bool{}
	var visible, hidden []ast.Stmt
	for i, stmt := range t.stmts {
		if isHiddenTest(stmt) {
			maps.Copy(withheld, all[i].uses)
			hidden = append(hidden, stmt)
		} else if header, ok := stmt.(*ast.Exercise); ok && header.Given != nil {
			visible = append(visible, header.Given.Stmts...)
		} else if !ok && kept[t.origins[i]] {
			visible = append(visible, stmt)
		}
	}
	for i, stmt := range slices.Backward(t.stmts) {
		if _, function := definedBy(stmt); !kept[t.origins[i]] && all[i].mattersTo(withheld) {
			maps.Copy(withheld, all[i].uses)
			hidden = append(hidden, stmt)
		} else if kept[t.origins[i]] && (function == nil || t.origins[i] == t.header) {
			for name := range all[i].uses {
				shown[name] = shown[name] || !all[i].changes[name]
			}
		}
	}
	for i, stmt := range t.stmts {
		if !kept[stmt] || len(all[i].changes) < 2 {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(all[i].changes)) {
			// A let of one name only keeps a result of what has to be shown in any case.
			if let, ok := stmt.(*ast.Let); withheld[name] && !shown[name] && (!ok || let.Target.Span().Text() != name) {
				return diag.New(stmt.Span(), "learners need this statement, but it also makes %s, which is only for hidden tests", name).
					WithHint("make %s in a statement of its own, or in the hidden test", name)
			}
		}
	}
	return t.refuseSharing(visible, hidden)
}
