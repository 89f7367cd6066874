package compile

import (
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// failShipped emits a call of fail that keeps its sentence and its arguments apart, so that it can
// be translated. It reports whether it has: only for one line of a script that comes with gridlang.
func (c *compiler) failShipped(to register, call *ast.Call) bool {
	if !shipped.Is(call.Span().Source) || len(call.Args) != 1 {
		return false
	}
	key, fields := shipped.Sentence(call.Args[0])
	if key == "" || strings.Contains(key, "\n") {
		return false
	}
	operands := make([]ast.Expr, len(fields))
	for i, field := range fields {
		operands[i] = field.X
	}
	c.callNativeOn(call.Span(), to, func(_ *run.Run, values []value.Value) (value.Value, error) {
		const longest = 1000
		args := make([]any, len(values))
		for i, v := range values {
			switch {
			case fields[i].Format != nil && v.IsInt():
				args[i] = v.Int()
			case v.Is(value.KindString):
				args[i] = strings.ToValidUTF8(v.Str()[:min(len(v.Str()), longest)], "")
			default:
				args[i] = value.Excerpt(v, longest)
			}
		}
		return value.None(), fault.Saying(msg.Shipped(key, args...))
	}, operands...)
	return true
}
