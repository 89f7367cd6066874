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

	// FString is f"text {value}". Each of its Parts is a String or an Interpolation.
	FString struct {
		At
		Parts []Expr
	}

	// Interpolation is the {X:Format} of an FString.
	Interpolation struct {
		At
		X      Expr
		Format Expr // nil, a String, or an FString if it holds braces of its own
	}

	// Bool is true or false.
	Bool struct {
		At
		Value bool
	}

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

	// Tuple is (a, b), or the a, b of x[a, b] or of for a, b in.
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

	// Set is {a, b}, with at least one item.
	Set struct {
		At
		Items []Expr
	}

	// Comprehension is [Value Clauses], {Value Clauses} or {Key: Value Clauses}.
	// As the lone argument of a call it needs no brackets, and makes a list.
	Comprehension struct {
		At
		Makes      Collection
		Key, Value Expr      // Key is nil unless it makes a map
		Clauses    []*Clause // the first is a for; each counts as a level of nesting
	}

	// Func is fn(Params) Body.
	Func struct {
		At
		Params   []*Name
		Defaults []Expr // of the last len(Defaults) parameters
		Body     *Block
	}

	// Conditional is Then if Cond else Else.
	Conditional struct {
		At
		Then, Cond, Else Expr
	}

	// Compare is a chain of two or more comparisons, such as 0 <= r < n. One alone is a Binary.
	Compare struct {
		At
		Operands []Expr
		Ops      []Word // Ops[i] stands between Operands[i] and Operands[i+1]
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
	//
	// In grid plain (2) x 3, only scope tells whether plain is a function or a
	// kind. The Grid then reads it as a name in Rows, and AsKind is the other
	// reading. The two share all their other nodes, and Walk follows the first.
	Grid struct {
		At
		Kind       string // any name, whether or not there is such a kind; "" if none is given
		KindSpan   diag.Span
		Rows, Cols Expr       // Cols is nil for a square
		Picture    *diag.Span // what stands between the braces, not yet checked
		From       Expr
		AsKind     *Grid
	}

	// Load is load Kind File.
	Load struct {
		At
		Kind     string
		KindSpan diag.Span
		File     Expr
	}

	// Solve is solve Kind on On to To by By within Within; every part may be missing.
	Solve struct {
		At
		Kind           string
		KindSpan       diag.Span
		On, To, Within Expr
		By             string // one of Methods
	}
)

// Methods returns the words that may follow solve ... by.
func Methods() []string { return []string{"bfs", "dijkstra", "astar", "greedy", "dfs"} }

// Collection is what a Comprehension makes.
type Collection uint8

const (
	MakesList Collection = iota
	MakesSet
	MakesMap
)

// Clause is the for Target in X of a Comprehension or, if Target is nil, its if X.
type Clause struct {
	At
	Target, X Expr // Target is as in Let
}

// Required returns how many arguments a call must give at least.
func (f *Func) Required() int { return len(f.Params) - len(f.Defaults) }
