package resolve

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file works out the types that are evident, to warn of comparisons that can never hold.

// The types that the linter tells apart, as a message names them. It knows no more of any other than "".
const (
	aBool     = "a bool"
	aNumber   = "a number"
	aString   = "a string"
	aList     = "a list"
	aTuple    = "a tuple"
	aMap      = "a map"
	aSet      = "a set"
	aQueue    = "a queue or a heap"
	aFunction = "a function"
)

var resultTypes = map[string]string{
	"any": aBool, "all": aBool, "len": aNumber, "int": aNumber, "float": aNumber, "ord": aNumber, "count": aNumber,
	"str": aString, "chr": aString, "format": aString, "join": aString, "upper": aString, "lower": aString, "strip": aString,
	"type": aString, "input": aString, // or none, which equals no other type either
	"list": aList, "sorted": aList, "split": aList, "tuple": aTuple, "set": aSet, "queue": aQueue, "heap": aQueue,
}

// mixedTypes finds false == 0, and any other comparison of two types that are never equal.
func (l *linter) mixedTypes(span diag.Span, x ast.Expr, op string, y ast.Expr) {
	left, right := l.typeOf(x, typeDepth), l.typeOf(y, typeDepth)
	if left == "" || right == "" || left == right {
		return
	}
	// sides returns the operands with the one of that type first.
	sides := func(first string) (ast.Expr, ast.Expr) {
		if left == first {
			return x, y
		}
		return y, x
	}
	are := func(a, b string) bool { return left == a && right == b || left == b && right == a }
	var hint string
	switch {
	case are(aBool, aNumber):
		flag, number := sides(aBool)
		truth := "true"
		if n, ok := number.(*ast.Int); ok && n.Value == 0 {
			truth = "false"
		}
		hint = "a bool is no number; write " + quoteOperand(flag, "x") + " " + op + " " + truth
		if _, written := flag.(*ast.Bool); written {
			hint = "a bool is no number; compare numbers with numbers, and bools with bools"
		}
	case are(aString, aNumber):
		text, number := sides(aString)
		hint = "write int(" + quote(text, "text") + ") " + op + " " + quoteOperand(number, "n")
		if l.builtinCalled(text) == "type" || isConstant(text) {
			hint = "write str(" + quote(number, "n") + ") " + op + " " + quoteOperand(text, "text")
		}
	case are(aList, aTuple):
		list, tuple := sides(aList)
		hint = "write tuple(" + quote(list, "xs") + ") " + op + " " + quoteOperand(tuple, "(a, b)")
	case left == aFunction || right == aFunction:
		function, _ := sides(aFunction)
		name := quoteOperand(function, "f")
		if hint = "to call it, write " + name + "(...)"; l.builtinCalled(x) == "type" {
			hint = `type gives a name in quotes, such as "` + name + `"`
		}
	case are(aSet, aMap):
		hint = "the empty set is written set(); {} is a map"
	}
	outcome := "false"
	if op == "!=" {
		outcome = "true"
	}
	l.warn(span, hint, "this is always %s: %s never equals %s", outcome, left, right)
}

// typeDepth is how many operators and variables typeOf follows.
const typeDepth = 8

// typeOf returns the type that an expression has whenever it has a value, or "" if that is not evident.
func (l *linter) typeOf(e ast.Expr, depth int) string {
	if depth--; depth < 0 {
		return ""
	}
	switch x := e.(type) {
	case *ast.Bool, *ast.Compare:
		return aBool
	case *ast.Int, *ast.Float:
		return aNumber
	case *ast.String, *ast.FString:
		return aString
	case *ast.List:
		return aList
	case *ast.Tuple:
		return aTuple
	case *ast.Map:
		return aMap
	case *ast.Set:
		return aSet
	case *ast.Func:
		return aFunction
	case *ast.Comprehension:
		return [...]string{ast.MakesList: aList, ast.MakesSet: aSet, ast.MakesMap: aMap}[x.Makes]
	case *ast.Paren:
		return l.typeOf(x.X, depth)
	case *ast.Call:
		return resultTypes[l.builtinCalled(x)]
	case *ast.Unary:
		if x.Op == "not" {
			return aBool
		}
		return aNumber
	case *ast.Binary:
		return l.typeOfBinary(x, depth)
	case *ast.Name:
		return l.typeOfVariable(l.Bindings[x], depth)
	case *ast.Index:
		if l.typeOf(x.X, depth) == aString {
			return aString
		}
		return l.typeOfItems(l.bindingOf(x.X), depth)
	}
	return ""
}

func (l *linter) typeOfBinary(x *ast.Binary, depth int) string {
	switch x.Op {
	case "==", "!=", "<", "<=", ">", ">=", "in", "not in":
		return aBool
	case "/", "//", "%", "**", "<<", ">>":
		return aNumber
	}
	left, right := l.typeOf(x.X, depth), l.typeOf(x.Y, depth)
	if left == right || x.Op == "*" && (left == aList || left == aString) {
		return left
	}
	return ""
}

// commonType returns the type that all of several expressions have, or "".
func (l *linter) commonType(values []ast.Expr, depth int) (common string) {
	for i, value := range values {
		t := l.typeOf(value, depth)
		if t == "" || i > 0 && t != common {
			return ""
		}
		common = t
	}
	return common
}

func (l *linter) typeOfVariable(b *Binding, depth int) string {
	switch {
	case b == nil || b.otherValues:
		return ""
	case b.Scope == Builtin:
		return aFunction
	}
	if _, known := l.types[b]; !known {
		l.types[b] = "" // while it is worked out, for x = x + 1
		l.types[b] = l.commonType(b.values, depth)
	}
	return l.types[b]
}

// typeOfItems returns the type of all items of a list made as [false] * n, which no other variable shares.
func (l *linter) typeOfItems(b *Binding, depth int) string {
	const mostChanges = 16
	if b == nil || b.otherValues || len(b.values) != 1 || l.indexed[b] != len(b.Uses) || len(l.changes[b]) > mostChanges {
		return ""
	}
	items := repeated(b.values[0])
	if len(items) != 1 {
		return ""
	}
	items = []ast.Expr{items[0]}
	for _, c := range l.changes[b] {
		items = append(items, c.item)
	}
	return l.commonType(items, min(depth, 2))
}
