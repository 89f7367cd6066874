package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
)

// ExerciseParts returns the words that start the parts of an exercise.
func ExerciseParts() []string {
	return []string{"task", "hint", "forbid", "require", "limit", "budget", "provide", "given", "starter", "model", "debrief"}
}

// statementWords are the reserved words that start a statement and nothing else.
var statementWords = [...]string{
	"let", "if", "for", "while", "repeat", "return", "break", "continue", "include",
	"place", "remove", "scatter", "shuffle", "seed", "step", "apply", "show",
	"trace", "watch", "record", "save", "expect", "test", "exercise",
}

// StatementStarters returns every reserved word that a statement can start with.
func StatementStarters() []string {
	return append([]string{"grid", "load", "solve", "fn"}, statementWords[:]...)
}

func startsStatement(word string) bool { return slices.Contains(statementWords[:], word) }

// Reserved returns every word that can never be a name, but for the move words.
func Reserved() []string {
	return append(StatementStarters(), "else", "in", "and", "or", "not", "true", "false", "none")
}

var reserved = Reserved()

func isReserved(word string) bool { return slices.Contains(reserved, word) }

// TakesBlock reports whether a statement that starts with word ends with a block.
func TakesBlock(word string) bool {
	return slices.Contains([]string{"if", "while", "for", "repeat", "record", "test", "exercise"}, word)
}

// word scans a run of letters and digits. Where it stands decides whether it is a name.
func (s *scanner) word(typed string) {
	word := lower(typed)
	switch {
	case s.last().Is("."):
		s.emit(Name, len(typed), false)
	case s.listsWords():
		if t := s.emit(Name, len(typed), false); isReserved(word) {
			t.Text = word
		}
	case s.isInfix(word):
		if f := s.top(); word == "if" {
			f.pendingElses++
		} else if word == "else" {
			f.pendingElses--
		}
		s.emit(Infix, len(word), true).Text = word
	case isReserved(word):
		s.keyword(word)
	case strings.Trim(typed, "UDLR") == "", s.closesMoves(typed):
		s.emit(Move, len(typed), false)
	case s.top().openSizes > 0 && !s.wantsOperand && startsSizeX(typed):
		s.top().openSizes--
		s.emit(Word, 1, true).Text = "x"
	default:
		s.name(typed, word)
	}
}

// name scans a word that is not reserved, given as typed and in lower case.
func (s *scanner) name(typed, word string) {
	if role, wantsOperand := s.worldWord(word); role != 0 {
		t := s.emit(Word, len(word), wantsOperand)
		t.Text, t.Role = word, role
	} else if keyword, wantsOperand := s.contextualKeyword(word); keyword {
		if s.last().Is("solve") || s.last().Role == BoardKind && s.back(2).Is("solve") {
			s.nest(1)
		}
		s.emit(Word, len(word), wantsOperand).Text = word
	} else if role, wantsOperand := s.positionalWord(word); role != 0 {
		s.emit(Word, len(word), wantsOperand).Role = role
	} else {
		s.emit(Name, len(typed), false)
	}
}

// listsWords reports whether the statement is one in which reserved words are only mentioned.
func (s *scanner) listsWords() bool { return s.head() == "forbid" || s.head() == "require" }

// isInfix reports whether word is an if, else or for that goes on with an expression.
func (s *scanner) isInfix(word string) bool {
	f := s.top()
	switch word {
	case "if":
		afterBlocks := TakesBlock(s.head()) && f.pendingBlocks == 0
		return !s.wantsOperand && !s.last().Is("else") && !afterBlocks
	case "else":
		return !f.block || f.pendingElses > 0
	}
	return word == "for" && !f.block && !s.wantsOperand
}

// keyword scans a reserved word, and notes what it leads the statement to expect.
func (s *scanner) keyword(word string) {
	f := s.top()
	kind, wantsOperand := Keyword, true
	switch word {
	case "and", "or", "in":
		kind = Logical
	case "not":
		if wantsOperand = s.wantsOperand; wantsOperand {
			kind = Prefix
		}
	case "grid":
		f.sawGrid = true
		f.openSizes++
		s.nest(1)
	case "load":
		s.nest(1)
	case "solve":
		f.sawSolve, wantsOperand = true, false
	case "true", "false", "none", "fn", "else", "break", "continue", "test", "exercise":
		wantsOperand = false
	}
	if TakesBlock(word) && !s.last().Is("else") || word == "fn" || word == "else" {
		f.pendingBlocks++
	}
	s.emit(kind, len(word), wantsOperand).Text = word
}

// contextualKeyword reports whether a word that is not reserved is the language's own
// here, and if so whether an operand could follow it.
func (s *scanner) contextualKeyword(word string) (keyword, wantsOperand bool) {
	last, f := s.last(), s.top()
	switch {
	case f.header && f.start == len(s.Tokens):
		return slices.Contains(ExerciseParts(), word), word != "provide" && word != "given" && word != "starter" && word != "model"
	case f.block && f.start == len(s.Tokens) && word == "world":
		name, _ := nextWord(s.rest()[len(word):])
		return name != "" && !isReserved(name), false
	case last.Role == BoardKind && s.back(2).Is("grid"):
		return word == "from", true
	case last.Is("remove"):
		return word == "at", true
	case last.Is("apply"):
		return word == "moves", true
	case last.Is("by") && last.Role != BoardKind:
		return slices.Contains(ast.Methods(), word), false
	case s.wantsOperand:
		return false, false
	case last.Is("solve") && word == "by": // unless a method follows, it is the name of a world
		next, _ := nextWord(s.rest()[len(word):])
		return next != "" && !isReserved(next) && !isSolvePart(next), false
	case f.sawSolve && isSolvePart(word):
		return true, word != "by"
	}
	switch s.head() {
	case "place":
		return word == "at", true
	case "test":
		return word == "worth" || word == "hidden", word == "worth"
	}
	return false, false
}

func isSolvePart(word string) bool {
	return word == "on" || word == "to" || word == "by" || word == "within"
}

// closesMoves reports whether typed is the E that closes a list of move words.
func (s *scanner) closesMoves(typed string) bool {
	if strings.TrimLeft(typed, "UDLR") != "E" || !endsStatement(s.rest()[len(typed):]) {
		return false
	}
	n := 1
	for s.back(n).Kind == Move || s.back(n).Is(",") {
		n++
	}
	return s.back(n).Is("moves")
}

// startsSizeX reports whether s starts with the x of a size: x, x7, but not xs.
func startsSizeX(s string) bool {
	return s != "" && s[0]|0x20 == 'x' && (nameLength(s) == 1 || isDigit(s[1]))
}

// lower returns a word in lower case, or as it is if it is not ASCII, as all the language's words are.
func lower(word string) string {
	if utf8.RuneCountInString(word) < len(word) {
		return word
	}
	return strings.ToLower(word)
}

// nameLength returns the length of the name that s starts with, or 0.
func nameLength(s string) int {
	if r, _ := utf8.DecodeRuneInString(s); r != '_' && !unicode.IsLetter(r) {
		return 0
	}
	return alphanumericLength(s)
}

func alphanumericLength(s string) int { return len(s) - len(strings.TrimLeftFunc(s, text.InName)) }
