package parse

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

func (p *parser) number(run tokens) ast.Expr {
	typed, at := p.token(run).Text, p.spanOf(run)
	digits, ok := plainDigits(typed)
	switch {
	case !ok:
		p.report(advice.BadNumber(at.Span()))
	case strings.ContainsAny(digits, ".eE"):
		value, err := strconv.ParseFloat(digits, 64)
		if err == nil {
			return &ast.Float{At: at, Value: value}
		}
		p.fail(at, "this number is too large").WithHint("the largest float is about 1.8e308")
	default:
		value, err := strconv.ParseInt(digits, 10, 64)
		if err == nil {
			return &ast.Int{At: at, Value: value}
		}
		p.fail(at, "this number is too large for an int").
			WithHint("the largest is %d; a float such as 1e30 goes further", int64(math.MaxInt64))
	}
	return &ast.Int{At: at}
}

// plainDigits returns a number without its underscores, and whether it is well formed.
func plainDigits(typed string) (string, bool) {
	digitAt := func(i int) bool { return 0 <= i && i < len(typed) && '0' <= typed[i] && typed[i] <= '9' }
	exponents := 0
	for i, c := range []byte(typed) {
		switch {
		case c == 'e' || c == 'E':
			if exponents++; exponents > 1 || i == len(typed)-1 {
				return "", false
			}
		case c == '_' && digitAt(i-1) && digitAt(i+1), digitAt(i), c == '.', c == '+', c == '-':
		default:
			return "", false
		}
	}
	return strings.ReplaceAll(typed, "_", ""), true
}

// isLeastInt reports whether run is the digits of the least int, which fit only with the minus before them.
func (p *parser) isLeastInt(run tokens) bool {
	digits, _ := plainDigits(p.token(run).Text)
	return len(run) == 1 && digits == "9223372036854775808"
}

// wholeNumber builds the number after worth or budget.
func (p *parser) wholeNumber(run tokens, what msg.Text) *ast.Int {
	number := p.number(run)
	f, ok := number.(*ast.Float)
	if !ok {
		return number.(*ast.Int)
	}
	if f.Value != math.Trunc(f.Value) {
		p.fail(f.At, "%s must be a whole number", what)
	} else if f.Value >= math.MaxInt64 {
		p.fail(f.At, "this number is too large for %s", what)
	}
	return &ast.Int{At: f.At, Value: int64(f.Value)}
}

func (p *parser) string(run tokens) *ast.String {
	t := p.token(run)
	quote := len(scan.OpeningQuote(t.Text))
	return &ast.String{At: p.spanOf(run), Value: p.unescape(t.Start+quote, t.End-quote, false)}
}

// fstring builds an f-string, or the format of a value in one, where braces are not doubled.
func (p *parser) fstring(at ast.At, pieces []*piece, doubled bool) *ast.FString {
	out := &ast.FString{At: at}
	for _, piece := range pieces {
		own := p.spanOf(piece.Tokens)
		if piece.X == nil {
			out.Parts = append(out.Parts, &ast.String{At: own, Value: p.unescape(own.Start, own.End, doubled)})
			continue
		}
		value := &ast.Interpolation{At: own, X: p.expr(piece.X)}
		if n := len(piece.Format); n > 0 {
			format := p.fstring(join(p.spanOf(piece.Format[0].Tokens), p.spanOf(piece.Format[n-1].Tokens)), piece.Format, false)
			if value.Format = format; n == 1 && piece.Format[0].X == nil {
				value.Format = format.Parts[0]
			}
		}
		out.Parts = append(out.Parts, value)
	}
	return out
}

// unescape returns what the source from start up to end stands for inside a
// string. If doubled is set, two braces stand for one.
func (p *parser) unescape(start, end int, doubled bool) string {
	body := p.source.Text[start:end]
	if utf8.ValidString(body) && !strings.Contains(body, `\`) && !doubled {
		return body
	}
	var value strings.Builder
	for i := 0; i < len(body); {
		r, size := utf8.DecodeRuneInString(body[i:])
		at := ast.At{Source: p.source, Start: start + i, End: start + i + size}
		if doubled && (r == '{' || r == '}') {
			size++
		}
		if r == utf8.RuneError && size == 1 {
			p.report(advice.BadByte(at.Span()))
			break
		}
		if r == '\\' {
			if r, size = escape(body[i:]); size == 0 {
				at.End = min(at.End+1, len(p.source.Text))
				p.report(advice.BadEscape(at.Span()))
				break
			}
		}
		if r != noRune {
			value.WriteRune(r)
		}
		i += size
	}
	return value.String()
}

// noRune is what a backslash before a line end stands for.
const noRune = -1

// escape returns the character that the escape at the start of s stands for,
// and its length, which is 0 if it is none.
func escape(s string) (rune, int) {
	if len(s) == 1 {
		return 0, 0
	}
	switch c := s[1]; {
	case c == '\n':
		return noRune, 2
	case c == '"' || c == '\'':
		return rune(c), 2
	case '0' <= c && c <= '7':
		digits := s[1:min(len(s), 4)]
		digits = digits[:len(digits)-len(strings.TrimLeft(digits, "01234567"))]
		code, _ := strconv.ParseInt(digits, 8, 32) // one to three octal digits always fit
		return rune(code), 1 + len(digits)
	}
	r, _, rest, err := strconv.UnquoteChar(s, 0)
	if err != nil {
		return 0, 0
	}
	return r, len(s) - len(rest)
}
