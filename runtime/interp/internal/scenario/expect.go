package scenario

import (
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// RequireBool refuses a condition of expect that is no bool.
func RequireBool(_ *run.Run, args []value.Value) (value.Value, error) {
	if !args[0].Is(value.KindBool) {
		return args[0], fault.Hinted("compare it with something, as in expect n == 3",
			"expect needs true or false, but this is %s: %s", args[0].Noun(), value.Brief(args[0]))
	}
	return args[0], nil
}

// Complaint returns the error for a script's own message. What follows its first line stands under the source.
func Complaint(message value.Value) *diag.Diagnostic {
	const longest = 4000
	text := value.Excerpt(message, longest)
	if message.Is(value.KindString) {
		if text = message.Str(); len(text) > longest {
			text = strings.ToValidUTF8(text[:longest], "") + "..."
		}
	}
	first, rest, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
	if first == "" {
		first = "failed"
	}
	return &diag.Diagnostic{Message: first, Detail: rest}
}

// Failure is a part of an expect's condition, which may turn out false.
type Failure struct {
	Part       ast.Expr
	Comparison *ast.Binary // if the part is one
}

// Unmet reports a failed expect. Its operands are the message, the two sides
// of the comparison, and the index of the part that is false.
func Unmet(parts []Failure) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		failure := parts[args[3].Int()]
		d := &diag.Diagnostic{Message: "expected " + label(failure.Part, 100) + ", but it is false"}
		if !args[0].IsUnset() {
			d = Complaint(args[0])
		}
		if failure.Comparison != nil {
			if d.Detail != "" && !strings.HasSuffix(d.Detail, "\n") {
				d.Detail += "\n"
			}
			d.Detail += bothSides(r.Aside(), failure.Comparison, args[1], args[2])
		}
		d.Span = failure.Part.Span()
		return args[0], d
	}
}

// label returns an expression's source text on one line, cut to a width.
func label(e ast.Expr, width int) string {
	text := e.Span().Text()
	text = strings.ToValidUTF8(text[:min(len(text), 8*width)], "")
	return style.Truncate(strings.Join(strings.Fields(text), " "), width)
}

func bothSides(a *value.Account, comparison *ast.Binary, left, right value.Value) string {
	const labelWidth, valueWidth = 30, 400
	labels := [2]string{label(comparison.X, labelWidth), label(comparison.Y, labelWidth)}
	leftBoard, leftIsBoard := value.As[worlds.Board](left)
	if rightBoard, ok := value.As[worlds.Board](right); ok && leftIsBoard {
		return compareBoards(a, leftBoard, rightBoard, labels)
	}
	texts := [2]string{value.Excerpt(left, valueWidth), value.Excerpt(right, valueWidth)}
	for i, side := range [...]string{"left side", "right side"} {
		if isLiteral([...]ast.Expr{comparison.X, comparison.Y}[i], texts[i]) {
			labels[i] = side
		}
	}
	width := max(style.Width(labels[0]), style.Width(labels[1]))
	var detail strings.Builder
	for i := range labels {
		fmt.Fprintf(&detail, "%s is %s\n", style.Pad(labels[i], width), texts[i])
	}
	switch comparison.Op {
	case "==", "<", "<=", ">", ">=":
		if comparison.Op == "==" || left.Type() == right.Type() {
			detail.WriteString(explainDifference(a, left, right, labels))
		}
	}
	return detail.String()
}

// isLiteral reports whether an expression is its value written out.
func isLiteral(e ast.Expr, text string) bool {
	_, isString := e.(*ast.String)
	return isString || e.Span().Text() == text
}
