package compile

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// A sum such as path + [cell] or xs[:i] + xs[i + 1:] is compiled so that only its result
// is made, and none of the lists on the way. They still count as work.

// mostTerms is how many such a sum may have.
const mostTerms = 6

// term is one of those of a sum.
type term struct {
	ast.Expr
	sum      *ast.Binary // that adds it; nil for the first
	operands int         // how many registers it has
	form     termForm
}

type termForm uint8

const (
	anyValue   termForm = iota
	listItems           // written out, as in [x, y]
	plainSlice          // without a step: its operands are what is sliced, and the two ends
)

// listSum returns the terms of e if it is a sum that would make a list only to copy it, and otherwise nil.
func (c *compiler) listSum(e ast.Expr) []term {
	var terms []term
	for sum, ok := e.(*ast.Binary); ok && sum.Op == "+" && len(terms) < mostTerms-1; sum, ok = e.(*ast.Binary) {
		terms, e = append(terms, termOf(sum.Y, sum)), sum.X
	}
	if terms == nil {
		return nil
	}
	terms = append(terms, termOf(e, nil))
	slices.Reverse(terms)
	if !slices.ContainsFunc(terms, func(t term) bool { return t.form != anyValue }) {
		return nil
	}
	for i, t := range terms {
		// No list is read until the last term is known, so none may change after it should have been.
		if isString(t.Expr) || (i > 1 || i == 1 && terms[0].form == plainSlice) && c.mayChangeValues(t.Expr) {
			return nil
		}
	}
	if sum, ok := e.(*ast.Binary); ok && sum.Op == "+" { // it has more terms
		return nil
	}
	return terms
}

func termOf(e ast.Expr, sum *ast.Binary) term {
	const mostItems = 16
	if list, ok := e.(*ast.List); ok && len(list.Items) <= mostItems {
		return term{e, sum, len(list.Items), listItems}
	}
	if slice, ok := e.(*ast.Slice); ok && slice.Step == nil {
		return term{e, sum, 3, plainSlice}
	}
	return term{e, sum, 1, anyValue}
}

// sumLists emits to = the sum of terms.
func (c *compiler) sumLists(to register, terms []term) {
	first := c.free
	defer c.release(first)
	c.nodes += len(terms) - 1
	for _, t := range terms {
		switch t.form {
		case listItems:
			c.nodes++
			c.consecutive(t.Expr.(*ast.List).Items)
		case plainSlice:
			c.nodes++
			slice := t.Expr.(*ast.Slice)
			c.consecutiveOr([]ast.Expr{slice.X, slice.Low, slice.High}, value.None())
		default:
			c.fresh(t.Expr)
		}
	}
	c.callNative(terms[1].sum.OpSpan, to, func(r *run.Run, operands []value.Value) (value.Value, error) {
		return addLists(&r.Account, terms, operands)
	}, first, int(c.free-first))
}

// addLists works out a sum whose terms are likely to be lists.
func addLists(a *value.Account, terms []term, operands []value.Value) (value.Value, error) {
	var parts [mostTerms][]value.Value
	rest, length, steps := operands, 0, int64(0)
	for i := range terms {
		t, isList := &terms[i], true
		switch t.form {
		case listItems:
			parts[i] = rest[:t.operands]
		case plainSlice:
			parts[i], isList = value.ItemsBetween(rest[0], rest[1], rest[2])
		default:
			parts[i], isList = rest[0].StoredItems(), rest[0].Is(value.KindList)
		}
		if !isList {
			return sumPlainly(a, terms, operands)
		}
		if t.form != anyValue {
			steps += value.ItemsSteps(len(parts[i]))
		}
		if i > 1 { // for the sum of those before it
			steps += value.ItemsSteps(length)
		}
		rest, length = rest[t.operands:], length+len(parts[i])
	}
	a.Fuel -= steps // settled as the list is made
	return value.JoinLists(a, length, parts[:len(terms)]...)
}

// sumPlainly works a sum out as it is written, whatever its operands.
func sumPlainly(a *value.Account, terms []term, operands []value.Value) (total value.Value, err error) {
	for _, t := range terms {
		var v value.Value
		switch t.form {
		case listItems:
			v, err = value.ListFrom(a, operands[:t.operands])
		case plainSlice:
			v, err = value.Slice(a, operands[0], operands[1], operands[2], value.None())
		default:
			v = operands[0]
		}
		if err != nil {
			return v, fault.At(t.Span(), err)
		}
		if operands = operands[t.operands:]; t.sum == nil {
			total = v
		} else if total, err = value.Binary(a, value.Add, total, v); err != nil {
			return v, fault.At(t.sum.OpSpan, err)
		}
	}
	return total, nil
}
