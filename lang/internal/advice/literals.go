package advice

import (
	"fmt"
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
	hint := "add the closing quote " + quote
	switch curly := strings.IndexAny(typed, "“”‘’"); {
	case len(quote) > 1:
	case curly >= 0:
		name, _ := text.DescribeFirst(typed[curly:])
		hint = fmt.Sprintf("%s does not close it; type a straight %s", name, quote)
	case strings.Contains(typed, `\`+quote):
		hint = fmt.Sprintf(`\%s is a quote inside the string; for a backslash write \\`, quote)
	case !m.wantsOperand():
		return m.atStart(1, "this quote has no partner", "a string has the same quote at both ends")
	default:
		hint += ` on this line; a string of several lines goes in """`
	}
	return m.atStart(len(quote), "this string is never closed", hint)
}

// quoteInString explains 'it's' and "say "hi"".
func quoteInString(m Mistake) *diag.Diagnostic {
	if m.before().Kind != scan.String || !m.touching(m.At-1) || m.unexpected().Kind != scan.Name {
		return nil
	}
	quote := m.before().Text[:1]
	for i := m.At; i < m.End && !m.startsLine(i); i++ {
		if strings.HasPrefix(m.token(i).Text, quote) {
			d := m.here("the string ends at this quote, but its text seems to go on",
				fmt.Sprintf(`for a quote inside a string write \%s; to join values write "a" + str(x)`, quote))
			d.Span.Start, d.Span.End = d.Span.Start-1, d.Span.Start
			return d
		}
	}
	return nil
}

// BadNumber explains a token that starts like a number and is none.
func BadNumber(typed string) (message, hint string) {
	message = "`" + Clip(typed) + "` is not a number"
	letters := strings.TrimLeft(typed, "0123456789._")
	digits := typed[:len(typed)-len(letters)]
	if value, err := strconv.ParseInt(typed, 0, 64); err == nil && digits == "0" {
		return "numbers are written in decimal only", "write " + strconv.FormatInt(value, 10)
	}
	digits, letters = Clip(digits), Clip(letters)
	switch suffix := strings.ToLower(letters); {
	case suffix == "":
		return message, "an _ stands only between digits: 1_000"
	case strings.Trim(letters, "UDLR") == "" && letters != "L" && letters != "LL":
		return message, fmt.Sprintf("write each move out, or repeat it: [%s] * %s", letters, digits)
	case strings.Trim(suffix, "ulf") == "", suffix == "s":
		return message, "write just " + digits
	case suffix[0] == 'x' && len(suffix) > 1:
		return message, fmt.Sprintf("a size is written grid %s x %s, and a product %[1]s * %[2]s", digits, letters[1:])
	}
	return message, fmt.Sprintf("to multiply write %s * %s; a name cannot start with a digit", digits, letters)
}

// BadEscape explains the backslash that s starts with.
func BadEscape(s string) (message, hint string) {
	const backslash = `for a backslash itself write \\`
	if len(s) == 1 || s[1] == '{' || s[1] == '}' {
		return `this \ has no meaning in a string`, backslash + "; a brace is written {{ or }} in an f-string, and as it is elsewhere"
	}
	if digits, ok := map[byte]int{'x': 2, 'u': 4, 'U': 8}[s[1]]; ok {
		return fmt.Sprintf(`\%c must be followed by a character's code, in %d hex digits`, s[1], digits), backslash
	}
	r, _ := utf8.DecodeRuneInString(s[1:])
	return fmt.Sprintf(`\%c has no meaning in a string`, r), backslash + `; \n is a line end and \t a tab`
}
