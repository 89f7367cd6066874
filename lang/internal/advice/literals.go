package advice

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file explains mistakes in strings and numbers.

func (m Mistake) unclosedString() *diag.Diagnostic {
	typed := m.unexpected().Text
	quote := scan.OpeningQuote(typed)
	d := m.atStart(len(quote), "this string is never closed")
	switch curly := strings.IndexAny(typed, "“”‘’"); {
	case len(quote) > 1:
		return d.WithHint("add the closing quote %s", quote)
	case curly >= 0:
		name, _ := text.DescribeFirst(typed[curly:])
		return d.WithHint("%s does not close it; type a straight %s", name, quote)
	case strings.Contains(typed, `\`+quote):
		return d.WithHint(`\%s is a quote inside the string; for a backslash write \\`, quote)
	case !m.wantsOperand():
		return m.atStart(1, "this quote has no partner").WithHint("a string has the same quote at both ends")
	}
	return d.WithHint(`add the closing quote %s on this line; a string of several lines goes in """`, quote)
}

// quoteInString explains 'it's' and "say "hi"".
func quoteInString(m Mistake) *diag.Diagnostic {
	if m.before().Kind != scan.String || !m.touching(m.At-1) || m.unexpected().Kind != scan.Name {
		return nil
	}
	quote := m.before().Text[:1]
	for i := m.At; i < m.End && !m.startsLine(i); i++ {
		if strings.HasPrefix(m.token(i).Text, quote) {
			d := m.here("the string ends at this quote, but its text seems to go on").
				WithHint(`for a quote inside a string write \%s; to join values write "a" + str(x)`, quote)
			d.Span.Start, d.Span.End = d.Span.Start-1, d.Span.Start
			return d
		}
	}
	return nil
}

// BadNumber explains a token that starts like a number and is none.
func BadNumber(span diag.Span) *diag.Diagnostic {
	typed := span.Text()
	letters := strings.TrimLeft(typed, "0123456789._")
	digits := typed[:len(typed)-len(letters)]
	if value, err := strconv.ParseInt(typed, 0, 64); err == nil && digits == "0" {
		decimal := strconv.FormatInt(value, 10)
		return diag.New(span, "numbers are written in decimal only").WithHint("write %s", decimal).WithReplacement(decimal)
	}
	d := diag.New(span, "`%s` is not a number", Clip(typed))
	digits, letters = Clip(digits), Clip(letters)
	switch suffix, plain := strings.ToLower(letters), strings.Map(text.PlainSign, typed); {
	case plain != typed && strings.Trim(plain, "0123456789._") == "":
		return d.WithHint("write %s", Clip(plain)).WithReplacement(plain)
	case suffix == "":
		return d.WithHint("an _ stands only between digits: 1_000")
	case isMoves(strings.Map(withoutDigits, letters)) && strings.Trim(letters, "UDLR") != "" && strings.Trim(letters, "ule") != "" && suffix != "e":
		return d.WithHint(countedMovesHint)
	case strings.Trim(letters, "UDLR") == "" && letters != "L" && letters != "LL":
		return d.WithHint("write each move out, or repeat it: [%s] * %s", letters, digits)
	case strings.Trim(suffix, "ulf") == "", suffix == "s":
		return d.WithHint("write just %s", digits)
	case suffix[0] == 'x' && len(suffix) > 1:
		return d.WithHint("a size is written grid %s x %s, and a product %[1]s * %[2]s", digits, letters[1:])
	}
	return d.WithHint("to multiply write %s * %s; a name cannot start with a digit", digits, letters)
}

// BadEscape explains the backslash with which a span starts.
func BadEscape(span diag.Span) *diag.Diagnostic {
	s := span.Source.Text[span.Start:]
	if len(s) == 1 || s[1] == '{' || s[1] == '}' {
		return diag.New(span, `this \ has no meaning in a string`).
			WithHint(`for a backslash itself write \\; a brace is written {{ or }} in an f-string, and as it is elsewhere`)
	}
	if digits, ok := map[byte]int{'x': 2, 'u': 4, 'U': 8}[s[1]]; ok {
		return diag.New(span, `\%c must be followed by a character's code, in %d hex digits`, s[1], digits).
			WithHint(`for a backslash itself write \\`)
	}
	r, _ := utf8.DecodeRuneInString(s[1:])
	return diag.New(span, `\%c has no meaning in a string`, r).WithHint(`for a backslash itself write \\; \n is a line end and \t a tab`)
}
