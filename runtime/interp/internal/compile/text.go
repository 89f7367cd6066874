package compile

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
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
	for _, addition := range sum {
		c.fresh(addition.Y)
	}
	c.callNative(sum[0].OpSpan, to, func(m *vm.Machine, terms []value.Value) (value.Value, error) {
		total, quick, err := value.ConcatenateShort(&m.Account, terms)
		if quick {
			return total, err
		}
		total = terms[0]
		for i, addition := range sum {
			if total, err = value.Binary(&m.Account, value.Add, total, terms[i+1]); err != nil {
				return total, fault.At(addition.OpSpan, err)
			}
		}
		return total, nil
	}, first, len(sum)+1)
}
