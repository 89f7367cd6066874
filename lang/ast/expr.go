package ast

import "github.com/gridlang/gridlang/lang/diag"

type (
	// Int is a whole number. Only -9223372036854775808 is negative: its sign
	// is part of the literal, since the digits alone would be too large.
	Int struct {
		At
		Value int64
	}

	// Float is a finite number with a point or an exponent.
	Float struct {
		At
		Value float64
	}

	// String is a string with its escapes decoded, or a move word.
	String struct {
		At
		Value string
	}

	// Bool is true or false.
	Bool struct {
		At
		Value bool
	}

	// None is none.
	None struct{ At }

	// Name is a variable or a built-in function.
	Name struct {
		At
		Text string
	}

	// Paren is (X).
	Paren struct {
		At
		X Expr
	}

	// Tuple is (a, b), or the a, b of x[a, b].
	Tuple struct {
		At
		Items []Expr
	}

	// List is [a, b].
	List struct {
		At
		Items []Expr
	}

	// Map is {key: value}; Keys and Values are equally long.
	Map struct {
		At
		Keys, Values []Expr
	}

	// Func is fn(Params) Body.
	Func struct {
		At
		Params []*Name
		Body   *Block
	}

	// Unary is Op X, where Op is "-", "+", "~" or "not".
	Unary struct {
		At
		Op string
		X  Expr
	}

	// Binary is X Op Y. Op is the operator in lower case, "and", "or", "in" and "not in" among them.
	Binary struct {
		At
		X      Expr
		Op     string
		OpSpan diag.Span
		Y      Expr
	}

	// Index is X[Key].
	Index struct {
		At
		X, Key Expr
	}

	// Slice is X[Low:High:Step]; any of the three may be nil.
	Slice struct {
		At
		X, Low, High, Step Expr
	}

	// Field is X.Name.
	Field struct {
		At
		X    Expr
		Name Word
	}

	// Call is X(Args).
	Call struct {
		At
		X    Expr
		Args []Expr
	}

	// Grid is a board from exactly one of Rows, Picture and From.
	Grid struct {
		At
		Kind       string     // "" if none is given
		Rows, Cols Expr       // Cols is nil for a square
		Picture    *diag.Span // what stands between the braces, not yet checked
		From       Expr
	}

	// Load is load Kind File.
	Load struct {
		At
		Kind string
		File Expr
	}

	// Solve is solve Kind on On to To within Within; every part may be missing.
	Solve struct {
		At
		Kind           string
		On, To, Within Expr
	}
)

func (*Int) expr()    {}
func (*Float) expr()  {}
func (*String) expr() {}
func (*Bool) expr()   {}
func (*None) expr()   {}
func (*Name) expr()   {}
func (*Paren) expr()  {}
func (*Tuple) expr()  {}
func (*List) expr()   {}
func (*Map) expr()    {}
func (*Func) expr()   {}
func (*Unary) expr()  {}
func (*Binary) expr() {}
func (*Index) expr()  {}
func (*Slice) expr()  {}
func (*Field) expr()  {}
func (*Call) expr()   {}
func (*Grid) expr()   {}
func (*Load) expr()   {}
func (*Solve) expr()  {}
