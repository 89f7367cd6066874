package scan

import "strings"

// The limits of a script.
const (
	MaxBytes  = 64 << 20
	maxTokens = 1_000_000 // line ends and comments do not count, and a picture is one
	MaxDepth  = 200
)

// Kind is the part that a token plays where it stands.
type Kind uint8

const (
	EOF           Kind = iota
	End                // a semicolon, or a line end that ends a statement
	Name               // also a field, and a word after forbid or require, whatever it is spelt like
	Keyword            // a reserved word that is no operator
	Word               // a word such as nuts or at, in a place where it is the language's
	Move               // U, DL, and the closing E or DDLE of apply moves
	Number             // with any letters that cling to it
	String             // with its quotes
	FStringStart       // the f and the quote that open an f-string
	FStringText        // the text in an f-string, or the format after a colon there
	FStringEnd         // the closing quote
	Interpolation      // the brace that opens a value in an f-string
	Picture            // with its braces
	Block              // the brace that opens a block
	Prefix             // - + ~ not, before an operand
	Arithmetic         // a binary operator that binds tighter than a comparison
	Logical            // a comparison, in, and, or
	Infix              // if, else or for within an expression
	Assign             // = += -= and so on
	Punct              // , . : and all other brackets
	Missing            // stands in for a closing bracket that never came
	Bad                // no part of the language; also an unclosed string or picture
)

// Role says what a Word stands for if it names a part of some world. All other tokens have none.
type Role uint8

const (
	BoardKind     Role = iota + 1 // a kind of board
	Thing                         // what is placed or scattered
	DirectedThing                 // a thing that is placed with a direction
)

// Token is one word, number or mark.
type Token struct {
	Kind         Kind
	Role         Role
	WantsOperand bool   // the tokens before this one leave room for an operand
	Start, End   int    // in bytes; equal for a line end, Missing and EOF
	Match        int    // for a bracket, the index of the other one
	Text         string // as typed, but the language's words in lower case, and names in Unicode's form NFC
}

// Is reports whether t is that word or mark of the language, and not a mere name.
func (t Token) Is(text string) bool {
	return t.Text == text && t.Kind != Name && t.Kind != Missing && t.Kind != FStringText
}

// Opens reports whether t opens a bracket, a block or an f-string.
func (t Token) Opens() bool {
	return t.Kind == Block || t.Kind == FStringStart || t.Kind == Interpolation ||
		t.Kind == Punct && (t.Text == "(" || t.Text == "[" || t.Text == "{")
}

// Closes reports whether t is the other end of a token that Opens.
func (t Token) Closes() bool {
	return t.Kind == Missing || t.Kind == FStringEnd || t.Kind == Punct && (t.Text == ")" || t.Text == "]" || t.Text == "}")
}

// UnclosedString reports whether t is a string that lacks its closing quote.
func (t Token) UnclosedString() bool { return t.Kind == Bad && (t.Text[0] == '"' || t.Text[0] == '\'') }

// UnclosedPicture reports whether t is a picture that lacks its closing brace.
func (t Token) UnclosedPicture() bool { return t.Kind == Bad && t.Text[0] == '{' }

// Continuable reports whether a Bad token is a picture or a string that would take in another line.
func (t Token) Continuable() bool {
	return t.UnclosedPicture() || t.UnclosedString() && (len(OpeningQuote(t.Text)) > 1 || t.EscapesLineEnd())
}

// EscapesLineEnd reports whether t ends in a backslash that carries a string over to the next line.
func (t Token) EscapesLineEnd() bool {
	line := strings.TrimSuffix(t.Text, "\n")
	return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1
}

// Reserved reports whether t is a reserved word.
func (t Token) Reserved() bool { return isReserved(t.Text) && t.Is(t.Text) }

// Limit is a limit that a script went past.
type Limit uint8

// The limits that end a scan early.
const (
	TooManyTokens Limit = iota + 1
	TooDeep
)

// Script is a scanned text.
type Script struct {
	Text     string
	Tokens   []Token // ends with EOF; every bracket has its Match
	Exceeded Limit   // if not zero, the scan stopped at EOF's place, short of the text's end

	unclosed unclosed
}
