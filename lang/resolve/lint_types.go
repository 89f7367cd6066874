package resolve

import (
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file works out the types that are evident, to warn of comparisons that can never hold.

// The types that the linter tells apart, as a message names them. It knows no more of any other than "".
const (
	aBool     msg.Text = "a bool"
	aNumber   msg.Text = "a number"
	aString   msg.Text = "a string"
	aList     msg.Text = "a list"
	aTuple    msg.Text = "a tuple"
	aMap      msg.Text = "a map"
	aSet      msg.Text = "a set"
	aQueue    msg.Text = "a queue or a heap"
	aFunction msg.Text = "a function"
)

var resultTypes = map[string]msg.Text{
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
	sides := map[msg.Text]ast.Expr{left: x, right: y}
	are := func(a, b msg.Text) bool { return sides[a] != nil && sides[b] != nil }
	d := l.warn("mixed-types", span, "this is always %t: %s never equals %s", op == "!=", left, right)
	switch {
	case are(aBool, aNumber):
		flag, number := sides[aBool], sides[aNumber]
		n, isInt := number.(*ast.Int)
		truth := strconv.FormatBool(!isInt || n.Value != 0)
		d.WithHint("a bool is no number; write %s %s %s", quoteOperand(flag, "x"), op, truth)
		if ast.Is[*ast.Bool](flag) {
			d.WithHint("a bool is no number; compare numbers with numbers, and bools with bools")
		}
	case are(aString, aNumber):
		text, number := sides[aString], sides[aNumber]
		d.WithHint("write int(%s) %s %s", quote(text, "text"), op, quoteOperand(number, "n"))
		if l.builtinCalled(text) == "type" || isConstant(text) {
			d.WithHint("write str(%s) %s %s", quote(number, "n"), op, quoteOperand(text, "text"))
		}
	case are(aList, aTuple):
		d.WithHint("write tuple(%s) %s %s", quote(sides[aList], "xs"), op, quoteOperand(sides[aTuple], "(a, b)"))
	case sides[aFunction] != nil:
		name := quoteOperand(sides[aFunction], "f")
		if d.WithHint("to call it, write %s(...)", name); l.builtinCalled(x) == "type" {
			d.WithHint(`type gives a name in quotes, such as "%s"`, name)
		}
	case are(aSet, aMap):
		d.WithHint("the empty set is written set(); {} is a map")
	}
}

// typeDepth is how many operators and variables typeOf follows.
const typeDepth = 8

// typeOf returns the type that an expression has whenever it has a value, or "" if that is not evident.
func (l *linter) typeOf(e ast.Expr, depth int) msg.Text {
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
		return [...]msg.Text{ast.MakesList: aList, ast.MakesSet: aSet, ast.MakesMap: aMap}[x.Makes]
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

func (l *linter) typeOfBinary(x *ast.Binary, depth int) msg.Text {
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
func (l *linter) commonType(values []ast.Expr, depth int) (common msg.Text) {
	for i, value := range values {
		t := l.typeOf(value, depth)
		if t == "" || i > 0 && t != common {
			return ""
		}
		common = t
	}
	return common
}

func (l *linter) typeOfVariable(b *Binding, depth int) msg.Text {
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
func (l *linter) typeOfItems(b *Binding, depth int) msg.Text {
	const mostChanges = 16
	if b == nil || b.otherValues || len(b.values) != 1 || l.indexed[b] != len(b.Uses) || len(l.changes[b]) > mostChanges {
		return ""
	}
	first, _ := repeated(b.values[0]) // if it is nil, it has no type
	items := []ast.Expr{first}
	for _, c := range l.changes[b] {
		items = append(items, c.item)
	}
	return l.commonType(items, min(depth, 2))
}
