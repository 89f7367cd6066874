package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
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
		return args[0], fault.New("expect needs true or false, but this is %s: %s", args[0].Noun(), value.Brief(args[0])).
			WithHint("compare it with something, as in expect n == 3")
	}
	return args[0], nil
}

// Complaint returns the error for a script's own message. What follows its first line stands under the source.
func Complaint(message value.Value) *diag.Diagnostic {
	const longest = 4000
	said := value.Excerpt(message, longest)
	if message.Is(value.KindString) {
		said = shortened(message.Str(), longest)
	}
	first, rest, _ := strings.Cut(strings.TrimLeft(said, "\n"), "\n")
	return fault.Saying(cmp.Or(msg.Verbatim(first), msg.New("failed"))).WithDetail(msg.Verbatim(strings.TrimSuffix(rest, "\n")))
}

// shortened returns a text that is cut after about so many bytes.
func shortened(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "..."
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
		d := fault.New("expected %s, but it is false", label(failure.Part, 100))
		if !args[0].IsUnset() {
			d = Complaint(args[0])
		}
		if failure.Comparison != nil {
			d.WithDetail(bothSides(r.Aside(), failure.Comparison, args[1], args[2]))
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

// side is how one side of a comparison is named: in a column, and in a sentence.
type side struct{ heading, subject msg.Message }

func bothSides(a *value.Account, comparison *ast.Binary, left, right value.Value) msg.Message {
	const labelWidth, valueWidth = 30, 400
	var sides [2]side
	for i, e := range [...]ast.Expr{comparison.X, comparison.Y} {
		code := msg.Verbatim(label(e, labelWidth))
		sides[i] = side{code, code}
	}
	leftBoard, leftIsBoard := value.As[worlds.Board](left)
	if rightBoard, ok := value.As[worlds.Board](right); ok && leftIsBoard {
		return compareBoards(a, leftBoard, rightBoard, sides)
	}
	texts := [2]string{value.Excerpt(left, valueWidth), value.Excerpt(right, valueWidth)}
	if isLiteral(comparison.X, texts[0]) {
		sides[0] = side{msg.New("left side"), msg.New("the left side")}
	}
	if isLiteral(comparison.Y, texts[1]) {
		sides[1] = side{msg.New("right side"), msg.New("the right side")}
	}
	column := msg.Layout(func(language msg.Language) string {
		headings := [2]string{sides[0].heading.In(language), sides[1].heading.In(language)}
		width := max(style.Width(headings[0]), style.Width(headings[1]))
		line := func(i int) msg.Message { return msg.New("%s is %s", style.Pad(headings[i], width), texts[i]) }
		return msg.Lines(line(0), line(1)).In(language)
	})
	if isOrder := slices.Contains([]string{"<", "<=", ">", ">="}, comparison.Op); comparison.Op == "==" || isOrder && left.Type() == right.Type() {
		return msg.Lines(column, explainDifference(a, left, right, sides))
	}
	return column
}

// isLiteral reports whether an expression is its value written out.
func isLiteral(e ast.Expr, text string) bool {
	_, isString := e.(*ast.String)
	return isString || e.Span().Text() == text
}
