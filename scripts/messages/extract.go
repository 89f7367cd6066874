package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const (
	module   = "github.com/gridlang/gridlang/"
	textType = module + "internal/msg.Text"
)

// message is one entry of a catalogue.
type message struct {
	text, plural string
	place        string // the first package that says it
}

// extract returns every constant of type msg.Text in the module, tests apart, and the texts of the shipped scripts and the page, by place and then by text.
// It is an error to convert anything else to that type, or to give a message other arguments than it has verbs for.
func extract() ([]message, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax | packages.NeedModule}, module+"...")
	if err != nil {
		return nil, err
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return cmp.Compare(a.PkgPath, b.PkgPath) })
	x := extractor{found: map[string]message{}}
	for _, x.pkg = range loaded {
		for _, fault := range x.pkg.Errors {
			x.faults = append(x.faults, fault)
		}
		for _, file := range x.pkg.Syntax {
			ast.Inspect(file, x.visit)
		}
	}
	if err := errors.Join(x.scripts(), x.page(loaded[0].Module.Dir)); err != nil {
		return nil, err
	}
	return slices.SortedFunc(maps.Values(x.found), func(a, b message) int {
		return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.text, b.text))
	}), errors.Join(x.faults...)
}

type extractor struct {
	pkg    *packages.Package
	found  map[string]message
	plural ast.Expr // the second form of the latest plural, which is no message of its own
	faults []error
}

func isText(t types.Type) bool { return t != nil && t.String() == textType }

// constant returns the value of an expression that is a constant Text.
func (x *extractor) constant(e ast.Expr) (string, bool) {
	if typed := x.pkg.TypesInfo.Types[e]; typed.Value != nil && isText(typed.Type) {
		return constant.StringVal(typed.Value), true
	}
	return "", false
}

func (x *extractor) visit(node ast.Node) bool {
	e, ok := node.(ast.Expr)
	if !ok {
		return true
	}
	if text, ok := x.constant(e); ok {
		if e != x.plural {
			x.add(message{text, "", x.place()})
		}
		return false
	}
	switch e := e.(type) {
	case *ast.CallExpr:
		x.call(e)
	case *ast.BinaryExpr:
		if isText(x.pkg.TypesInfo.TypeOf(e)) {
			x.fault(e, "a message is joined from parts")
		}
	}
	return true
}

// call looks at a call whose last parameters are one Text or a plural's two, and then their arguments.
func (x *extractor) call(call *ast.CallExpr) {
	callee := x.pkg.TypesInfo.Types[call.Fun]
	if callee.IsType() && isText(callee.Type) && x.pkg.Name != "msg" {
		x.fault(call, "a message is not a constant")
	}
	signature, ok := callee.Type.(*types.Signature)
	if !ok || !signature.Variadic() || signature.Params().Len() < 2 {
		return
	}
	last := signature.Params().Len() - 2
	if !isText(signature.Params().At(last).Type()) || len(call.Args) <= last {
		return
	}
	forms := call.Args[last : last+1]
	if last > 0 && signature.Params().At(last-1).Name() == "one" {
		forms = call.Args[last-1 : last+1]
	}
	var texts []string
	for _, form := range forms {
		text, ok := x.constant(form)
		if !ok {
			return
		}
		if given := len(call.Args) - last - 1; !call.Ellipsis.IsValid() && !takes(text, given, len(forms) > 1) {
			x.fault(form, "%q does not take %d arguments", text, given)
		}
		texts = append(texts, text)
	}
	if len(texts) == 2 {
		x.add(message{texts[0], texts[1], x.place()})
		x.plural = forms[1]
	}
}

// add notes a message under the first place that says it, and under the first file of the page that does.
func (x *extractor) add(m message) {
	old, seen := x.found[m.text]
	switch {
	case m.text == "" || m.text == "%s":
		return
	case !seen:
		old = m
	case m.plural != "" && old.plural != "" && m.plural != old.plural:
		x.faults = append(x.faults, fmt.Errorf("%s: %q has another plural in %s", m.place, m.text, old.place))
	case strings.HasPrefix(m.place, web) && !strings.Contains(old.place, web):
		old.place += " " + m.place
	}
	old.plural = cmp.Or(old.plural, m.plural)
	x.found[m.text] = old
}

func (x *extractor) place() string { return strings.TrimPrefix(x.pkg.PkgPath, module) }

func (x *extractor) fault(at ast.Node, format string, args ...any) {
	x.faults = append(x.faults, fmt.Errorf("%v: %s", x.pkg.Fset.Position(at.Pos()), fmt.Sprintf(format, args...)))
}
