package advice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// badToken explains what the scanner could make nothing of.
func badToken(m Mistake) *diag.Diagnostic {
	t := m.unexpected()
	if t.Kind != scan.Bad {
		return nil
	}
	switch {
	case t.Text[0] == '"' || t.Text[0] == '\'':
		return m.unclosedString()
	case t.Text[0] == '{':
		return m.atStart(1, "this picture is never closed", "add } after its last row")
	case strings.HasPrefix(t.Text, "//"), strings.HasPrefix(t.Text, "/*"):
		return m.foreignComment(m.At)
	case isAny(t, ")", "]", "}"):
		return m.strayCloser()
	case t.Text == "++" || t.Text == "--":
		return m.increment()
	}
	if hint := foreignOperator(t.Text); hint != "" {
		return m.here("gridlang has no operator "+t.Text, hint)
	}
	name, size := text.DescribeFirst(t.Text)
	return m.atStart(size, name+" cannot be used here", characterHint(t.Text[:size]))
}

// atStart returns an error at the first bytes of the unexpected token.
func (m Mistake) atStart(size int, message, hint string) *diag.Diagnostic {
	d := m.here(message, hint)
	d.Span.End = d.Span.Start + size
	return d
}

func characterHint(character string) string {
	r, _ := utf8.DecodeRuneInString(character)
	const fullWidth = '！' - '!' // how far the wide forms of East Asian keyboards lie from ASCII
	switch {
	case !utf8.ValidString(character):
		return text.SaveAsUTF8
	case strings.ContainsRune(scan.FalseQuotes, r):
		return `a string goes in straight quotes: "like this"`
	case '！' <= r && r <= '～':
		return fmt.Sprintf("type a plain %c", r-fullWidth)
	case unicode.Is(unicode.Dash, r):
		return "type a plain -"
	case !unicode.IsGraphic(r):
		return "delete it, or type the line again"
	}
	switch r {
	case '×', '·', '•', '∗':
		return "write * to multiply, and the letter x in a size: grid 5 x 7"
	case '÷':
		return "write / to divide"
	case '≤':
		return "write <="
	case '≥':
		return "write >="
	case '≠':
		return "write !="
	case '²', '³':
		return "write a power as x ** 2"
	case '←', '→', '↑', '↓':
		return "the moves are U, D, L and R"
	case '\\':
		return "a line goes on by itself inside ( ) and [ ], and after an operator or a comma"
	case '$', '@':
		return "a name is made of letters, digits and _"
	case '…':
		return "put the code that it stands for in its place"
	}
	return "outside strings and comments it has no meaning"
}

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

func (m Mistake) strayCloser() *diag.Diagnostic {
	closer := m.unexpected().Text
	if open := m.bracket(m.At); open >= 0 && m.Tokens[m.token(open).Match].Kind == scan.Missing {
		d := Unclosed(m.Source, m.Tokens, open)
		line, _ := m.here("", "").Span.Position()
		d.Hint = fmt.Sprintf("the %s on line %d does not match it; write %s", closer, line, m.Tokens[m.token(open).Match].Text)
		return d
	}
	opener := "([{"[strings.Index(")]}", closer)]
	return m.here(fmt.Sprintf("this %s has no %c to close", closer, opener), fmt.Sprintf("delete it, or add the missing %c", opener))
}

// unclosedBracket blames a bracket that is never closed for whatever goes wrong inside it.
func unclosedBracket(m Mistake) *diag.Diagnostic {
	open := m.bracket(m.At)
	if open < 0 || m.Tokens[m.token(open).Match].Kind != scan.Missing {
		return nil
	}
	return Unclosed(m.Source, m.Tokens, open)
}

// Unclosed reports the bracket at index open, which is never closed.
func Unclosed(source *diag.Source, tokens []scan.Token, open int) *diag.Diagnostic {
	t, closer := tokens[open], tokens[tokens[open].Match]
	hint := "add the missing " + closer.Text
	if t.Kind == scan.Block {
		line, _ := diag.Span{Source: source, Start: closer.Start}.Position()
		hint += ", perhaps after line " + strconv.Itoa(line)
	}
	return &diag.Diagnostic{
		Span:    diag.Span{Source: source, Start: t.Start, End: t.End},
		Message: "this " + t.Text + " is never closed",
		Hint:    hint,
	}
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
