package advice

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file knows the idioms that learners bring from Python, C++ and their kin.

const (
	typedMessage  = "gridlang has no type declarations"
	containerHint = "write let xs = [] or let xs = [0] * n for a list, and let m = {} for a map"
	functionHint  = "write fn name(a, b) { ... }"
	lambdaHint    = "write fn(x) { return x + 1 }"
	countingHint  = "to count from 0 to n - 1, write for i in range(n) { ... }"
	loopHint      = "write for x in xs { ... }"
	letHint       = "write let x = 1"
)

func (m Mistake) foreignComment(i int) *diag.Diagnostic {
	mark := m.token(i).Text[:2]
	d := m.at(i, "a comment starts with #, not %s", mark)
	if d.Span.End = d.Span.Start + len(mark); mark == "/*" {
		return d.WithHint("put # before each of its lines")
	}
	return d.WithHint("write # in its place").WithReplacement("#")
}

// trailingComment explains words after //, which was read as a division.
func trailingComment(m Mistake) *diag.Diagnostic {
	slashes, t := m.earlier("//"), m.unexpected()
	prose := t.Kind == scan.Name || t.Kind == scan.Number || t.Kind == scan.Move || t.Kind == scan.Word ||
		t.Reserved() || strings.HasPrefix(t.Text, "'")
	if slashes < 0 || m.token(slashes).Kind != scan.Arithmetic || m.touching(slashes-1) {
		return nil
	}
	next := m.token(slashes + 1)
	if words := next.Kind == scan.Name || next.Reserved() || t.Kind == scan.Name; !words ||
		!prose && (!m.ended() || takesBlock(m.first())) && !t.Is(",") {
		return nil
	}
	return m.foreignComment(slashes)
}

func (m Mistake) increment() *diag.Diagnostic {
	mark := m.unexpected().Text
	if m.At == m.Start && mark == "--" && m.token(m.At+2).Kind == scan.Name {
		return m.foreignComment(m.At)
	}
	template := "%s " + mark[:1] + "= 1"
	d := m.here("gridlang has no operator %s", mark).WithHint("write i %c= 1", mark[0])
	switch m.At {
	case m.Start:
		return m.rewrite(d, template, m.code(m.At+1, m.End))
	case m.End - 1:
		return m.rewrite(d, template, m.code(m.Start, m.At))
	}
	return d
}

// foreignWords says what to write for words that start a statement of another language, and have no like here.
var foreignWords = [...]struct {
	words string
	hint  msg.Text
}{
	{"import from", `the built-in functions are always there; for a script of your own write include "file.grid"`},
	{"require", `for a script of your own write include "file.grid"; in an exercise, require stands between its braces`},
	{"using package namespace typedef template public private", "leave it out: a script needs nothing round its statements"},
	{"class struct enum interface", `keep data in tuples or maps: {"row": 1, "col": 2}`},
	{"try except catch finally", "an error always stops the script, so check first with `if`"},
	{"raise throw", `write fail("message")`},
	{"assert", "write expect a == b"},
	{"del", "write delete(m, key) for a map, or pop(xs) for a list"},
	{"global nonlocal", "leave it out: a function can change any variable that it sees"},
	{"do loop until forever", "write while true { ... }, and leave it with break"},
	{"foreach", loopHint},
	{"switch match case default unless", "write if a == 1 { ... } else if a == 2 { ... }"},
	{"with", `read("file") and write("file", text) need no opening or closing`},
	{"yield", "push the items to a list, and return that"},
	{"echo puts println printf say", `write print("text", x)`},
	{"goto", "use a loop, with break or continue"},
	{"end endif endfor endwhile", "a block ends with }"},
}

// isType reports whether C++ or Java would start a declaration with word.
func isType(word string) bool {
	return listed(word, "int long short unsigned float double bool boolean char string str size_t ll "+
		"vector array list map unordered_map set pair queue deque stack priority_queue")
}

// listed reports whether a word is among some that have spaces between them.
func listed(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// foreignStatement explains a statement by its first word.
func foreignStatement(m Mistake) *diag.Diagnostic {
	start := m.Start
	if named(m.unexpected(), "elif", "elsif", "elseif", "catch", "except", "finally") && m.before().Closes() {
		start = m.At
	}
	first, second := m.token(start), m.token(start+1)
	if first.Kind != scan.Name {
		return nil
	}
	word := strings.ToLower(first.Text)
	if isType(word) && (second.Kind == scan.Name || second.Is("<") || second.Is("[") && m.token(start+2).Is("]")) {
		return m.typedDeclaration()
	}
	if word == "std" && second.Is(":") {
		return m.at(start, "gridlang has no `std::`").WithHint("print(x) writes, input() reads, and [1, 2] is a list")
	}
	// If the unexpected token lies further on, the word is most likely a variable or a function.
	leads := m.At <= start+1 || word == "end" && second.Is("if") || second.Kind != scan.Assign && (m.unexpected().Kind == scan.Block || m.unexpected().Is(":"))
	if !leads {
		return nil
	}
	d, isNamed := m.at(start, "gridlang has no %s", m.word(start)), second.Kind == scan.Name
	switch word {
	case "def", "function", "func", "fun", "void", "procedure", "proc", "sub":
		if d.WithHint(functionHint); isNamed {
			m.offer(d, "write %s", compose("fn %s { ... }", m.signature(start+1)))
		}
		return d.WithReplacement("fn")
	case "elif", "elsif", "elseif":
		return d.WithHint("write `else if`").WithReplacement("else if")
	case "var", "const", "val", "local", "auto", "dim", "set", "static", "final", "constexpr":
		name := "x"
		if isNamed {
			name = Clip(second.Text)
		}
		return d.WithHint("a variable is made with let: let %s = 1", name).WithReplacement("let")
	}
	for _, foreign := range foreignWords {
		if listed(word, foreign.words) {
			return d.WithHint(foreign.hint)
		}
	}
	return nil
}

// signature returns the function's name at i, and its parameters if they are plain names.
func (m Mistake) signature(i int) snippet {
	end := m.next(i + 1)
	plain := m.token(i + 1).Is("(")
	for j := i + 2; plain && j < end-1; j++ {
		plain = m.token(j).Is(",") || m.token(j).Kind == scan.Name && m.token(j+1).Kind != scan.Name
	}
	if !plain {
		return compose("%s(a, b)", m.code(i, i+1))
	}
	return m.code(i, end)
}

func (m Mistake) typedDeclaration() *diag.Diagnostic {
	name := m.Start + 1
	for m.token(name+1).Kind == scan.Name {
		name++
	}
	switch {
	case m.token(m.Start+1).Kind != scan.Name || m.token(name+1).Is("["):
		return m.at(m.Start, typedMessage).WithHint(containerHint)
	case m.token(name).Text == "main":
		return m.at(m.Start, "a script needs no main function").WithHint("write its statements at the top level")
	case m.token(name + 1).Is("("):
		return m.rewrite(m.at(m.Start, typedMessage).WithHint(functionHint), "fn %s { ... }", m.signature(name)).WithReplacement("fn")
	case m.token(name + 1).Is("="):
		return m.rewrite(m.at(m.Start, typedMessage).WithHint(letHint), "let %s", m.code(name, m.End))
	}
	return m.at(m.Start, typedMessage).WithHint("write let %s = 0, or whatever its first value is", m.code(name, name+1))
}

// GenericType explains a statement such as vector<int> v, which reads as a
// chain of comparisons. For any other chain it returns nil.
func GenericType(c *ast.Compare) *diag.Diagnostic {
	if first := c.Operands[0].Span(); isType(first.Text()) && c.Ops[0].Text == "<" && c.Ops[1].Text != "<=" &&
		(first.End == c.Ops[0].Start || isType(c.Operands[1].Span().Text())) {
		return diag.New(c.Ops[1].Span(), typedMessage).WithHint(containerHint)
	}
	return nil
}

func takesBlock(first scan.Token) bool {
	return first.Is("fn") || first.Kind == scan.Keyword && scan.TakesBlock(first.Text)
}

// colonBlock explains a block that starts with a colon, `then` or `do`.
func colonBlock(m Mistake) *diag.Diagnostic {
	if m.wantsOperand() || m.bracket(m.At) >= 0 || !takesBlock(m.first()) {
		return nil
	}
	t := m.unexpected()
	if !t.Is(":") && !named(t, "then", "do", "begin", "times") || m.first().Is("for") && m.earlier("in") < 0 {
		return nil
	}
	switch {
	case m.after().Kind == scan.Block || m.after().Is("{"):
		return m.here("%s does not belong before a block", m.word(m.At)).WithHint("delete it").WithReplacement("")
	case named(t, "times"):
		return m.needsBlock(m.here("`times` is not needed"))
	}
	return m.needsBlock(m.here("a block goes in braces, not after %s", m.word(m.At)))
}

// foreignExpression explains the forms that other languages have inside a statement.
func foreignExpression(m Mistake) *diag.Diagnostic {
	t, before, open := m.unexpected(), m.before(), m.bracket(m.At)
	switch {
	case m.first().Is("for") && open == m.Start+1, m.first().Is("for") && m.At == m.Start+2 && t.Is("="):
		return m.foreignLoop()
	case before.Kind == scan.Name && t.Kind == scan.String && m.touching(m.At-1) && named(before, "r", "b", "u", "rf", "fr"):
		return m.at(m.At-1, "a string takes no letter but f before its quote").WithHint(`leave it out; a backslash is written \\`)
	case named(before, "lambda"):
		return m.at(m.At-1, "gridlang has no `lambda`").WithHint(lambdaHint)
	case named(m.token(m.previous(m.At)-1), "function") && t.Kind == scan.Block:
		return m.at(m.previous(m.At)-1, "gridlang has no `function`").WithHint(lambdaHint)
	case named(before, "new") && t.Kind == scan.Name:
		return m.at(m.At-1, "gridlang has no `new`").WithHint("a list is [] or [0] * n, and a map is {}")
	case named(t, "is") && !m.wantsOperand():
		return m.here("gridlang has no `is`").WithHint("write == or !=, as in x == none")
	case named(t, "mod", "div", "xor") && !m.wantsOperand():
		return m.here("gridlang has no operator %s", m.word(m.At)).WithHint("%% gives the remainder, // the whole quotient, and ^ is exclusive or")
	case t.Is("=") && before.Kind == scan.Name && m.isCall(open) && isAny(m.token(m.At-2), "(", ","):
		return m.namedArgument()
	case isAny(t, "*", "**") && m.isCall(open) && isAny(before, "(", ","):
		return m.here("arguments cannot be spread with %s", t.Text).WithHint("pass the list itself, or name each item")
	case isAny(t, "&", "*") && m.wantsOperand() && m.after().Kind == scan.Name && m.touching(m.At):
		return m.here("gridlang has no pointers").WithHint("leave out the %s: lists and maps are shared, not copied", t.Text)
	}
	return nil
}

// isCall reports whether the bracket at open holds the arguments of a call.
func (m Mistake) isCall(open int) bool {
	return m.token(open).Is("(") && !m.token(open).WantsOperand && !m.isParameters(open)
}

func (m Mistake) isParameters(open int) bool {
	return m.token(open).Is("(") && (m.token(open-1).Is("fn") || m.token(open-2).Is("fn"))
}

func (m Mistake) foreignLoop() *diag.Diagnostic {
	switch {
	case m.later(";") >= 0, m.unexpected().Is("="):
		return m.at(m.Start, "a `for` loop goes through the items of a list or a range").WithHint(countingHint)
	case m.later(":") >= 0, m.later("of") >= 0, m.later("in") >= 0:
		return m.at(m.Start, "a `for` loop takes no parentheses, type or `let`").WithHint(loopHint)
	}
	return nil
}

func (m Mistake) namedArgument() *diag.Diagnostic {
	var hint msg.Text = "give the values alone, in order; to compare, write =="
	switch m.before().Text {
	case "key":
		hint = "give the function alone: sorted(xs, fn(x) { return -x })"
	case "reverse":
		hint = "write reversed(sorted(xs))"
	case "end", "sep":
		hint = `print puts spaces between and a line end after; build the line first, as in join(parts, "")`
	}
	return m.at(m.At-1, "gridlang has no named arguments").WithHint(hint)
}

// bareTuple explains several values, or several names, without parentheses.
func bareTuple(m Mistake) *diag.Diagnostic {
	if !m.unexpected().Is(",") || m.wantsOperand() || m.bracket(m.At) >= 0 {
		return nil
	}
	tuple := func(from, to int) snippet {
		for i := from; i < to; i = m.next(i) {
			if m.token(i).Is(",") {
				return compose("(%s)", m.code(from, to))
			}
		}
		return m.code(from, to)
	}
	d, equals := m.here("several values or names go in parentheses"), max(m.earlier("="), m.later("="))
	switch first, items := m.first(), m.earlier("in")+1; {
	case first.Is("for") && items > 0:
		return m.rewrite(d, "%s %s { ... }", m.code(m.Start, items), tuple(items, max(m.later("{"), m.At+2)))
	case first.Is("return"):
		return m.rewrite(d, "return %s", tuple(m.Start+1, m.End))
	case m.earlier("=") >= 0 && m.later("=") >= 0:
		return m.here("a statement can assign only once").WithHint("put each on a line of its own, or a ; between them")
	case first.Is("let") && equals >= 0:
		return m.rewrite(d, "let %s = %s", tuple(m.Start+1, equals), tuple(equals+1, m.End))
	case equals >= 0:
		return m.rewrite(d, "%s = %s", tuple(m.Start, equals), tuple(equals+1, m.End))
	}
	return nil
}
