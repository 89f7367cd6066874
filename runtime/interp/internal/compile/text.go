package compile

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// textSum returns the first links of a chain if they are the additions of a sum
// such as "n = " + str(n) + "!", which starts with a string or is an error.
func textSum(links []ast.Expr) []*ast.Binary {
	const longest = 16
	var sum []*ast.Binary
	for _, link := range links[:min(len(links), longest)] {
		addition, ok := link.(*ast.Binary)
		if !ok || addition.Op != "+" || sum == nil && !isString(addition.X) && !isString(addition.Y) {
			break
		}
		sum = append(sum, addition)
	}
	return sum
}

func isString(e ast.Expr) bool {
	_, ok := e.(*ast.String)
	return ok
}

// concatenate emits a sum of text, whose first term is in the newest register,
// so that the strings between the first and the last are never made.
func (c *compiler) concatenate(to, first register, sum []*ast.Binary) {
	terms := []term{{operands: 1}}
	for _, addition := range sum {
		c.fresh(addition.Y)
		terms = append(terms, term{sum: addition, operands: 1})
	}
	c.callNative(sum[0].OpSpan, to, func(r *run.Run, operands []value.Value) (value.Value, error) {
		if total, quick, err := value.ConcatenateShort(&r.Account, operands); quick {
			return total, err
		}
		return sumPlainly(&r.Account, terms, operands)
	}, first, len(sum)+1)
}

// fString puts the text of an f-string in the register to.
func (c *compiler) fString(to register, f *ast.FString) {
	const atOnce = 64 // parts; a longer one is joined piece by piece, to spare registers
	first := c.free
	defer c.release(first)
	lastEffect := -1
	for i, part := range f.Parts {
		if c.mayChangeValues(part) {
			lastEffect = i
		}
	}
	for i, part := range f.Parts {
		if c.free-first == atOnce {
			c.callNative(f.Span(), first, interpolate, first, atOnce)
			c.release(first + 1)
		}
		field, isField := part.(*ast.Interpolation)
		if !isField {
			c.fresh(part)
			continue
		}
		r := c.fresh(field.X)
		if formatter := formatterFor(field.Format); formatter != nil {
			c.nodes++
			c.callNative(field.Span(), r, formatter, r, 1)
		} else if field.Format != nil {
			c.fresh(field.Format)
			c.emitNative(field.Span(), r, builtin.Lookup("format"), r, 2)
			c.release(r + 1)
		} else if i < lastEffect { // f"{xs} {pop(xs)}" shows xs as it was
			c.callNative(field.Span(), r, interpolate, r, 1)
		}
	}
	if c.free == first {
		c.constant(to, value.String(""))
		return
	}
	c.callNative(f.Span(), to, interpolate, first, int(c.free-first))
}

func interpolate(r *run.Run, parts []value.Value) (value.Value, error) {
	return value.Interpolate(&r.Account, parts)
}

// formatterFor returns the code for a format that is written out and sound, and otherwise nil.
func formatterFor(format ast.Expr) run.Action {
	if written, ok := format.(*ast.String); ok {
		return builtin.Formatter(written.Value)
	}
	return nil
}

// mayChangeValues reports whether working out an expression can run a function that changes something.
func (c *compiler) mayChangeValues(e ast.Expr) (may bool) {
	ast.Walk(e, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Call:
			native := c.builtin(node.X)
			may = may || native == nil || native.Effect != vm.ReadOnly
		case *ast.Solve:
			may = true
		}
		return !may
	})
	return may
}
