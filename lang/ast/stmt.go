package ast

import "github.com/gridlang/gridlang/lang/diag"

// The statements of any programming language.
type (
	// Let is let Target = Value. Target is a Name, or a Tuple of such targets.
	Let struct {
		At
		Target, Value Expr
	}

	// Assign is Target = Value, or Target Op= Value. Target is a Name, an Index,
	// or, if Op is "", a Tuple of such targets.
	Assign struct {
		At
		Target Expr
		Op     string // "", or a binary operator such as "+"
		Value  Expr
	}

	// FuncDecl is fn Name(...) { }.
	FuncDecl struct {
		At
		Name *Name
		Func *Func
	}

	// Return is return, with a Value that may be nil.
	Return struct {
		At
		Value Expr
	}

	// If is an if, its else-ifs, and an Else that may be nil. Conds and Bodies are equally long.
	If struct {
		At
		Conds  []Expr
		Bodies []*Block
		Else   *Block
	}

	// While is while Cond Body.
	While struct {
		At
		Cond Expr
		Body *Block
	}

	// For is for Target in Items Body. Target is as in Let.
	For struct {
		At
		Target, Items Expr
		Body          *Block
	}

	// Repeat is repeat Count Body.
	Repeat struct {
		At
		Count Expr
		Body  *Block
	}

	Break    struct{ At }
	Continue struct{ At }

	// Include is include File.
	Include struct {
		At
		File *String
	}

	// ExprStmt is an expression alone. If X is itself a Grid, Load or Solve,
	// not in parentheses, it is that statement, and sets board or solution.
	ExprStmt struct {
		At
		X Expr
	}
)

// The scenario statements.
type (
	// World is world Name Body. It stands at top level, and Body holds only Let and FuncDecl.
	World struct {
		At
		Name Word
		Body *Block
	}

	// Place is place Thing Facing at Cells, or place Literal at Cells.
	Place struct {
		At
		Thing     string // any name, whether or not there is such a thing; the plurals of the frozen grammar are made singular
		ThingSpan diag.Span
		Literal   Expr // a String or an Int, if Thing is ""
		Facing    Expr // may be nil
		Cells     []Expr
	}

	// Remove is remove at Cells.
	Remove struct {
		At
		Cells []Expr
	}

	// Scatter is scatter Count Thing, or scatter Count Literal.
	Scatter struct {
		At
		Count     Expr
		Thing     string // as in Place
		ThingSpan diag.Span
		Literal   Expr // as in Place
	}

	// Shuffle is shuffle, with a Count that may be nil.
	Shuffle struct {
		At
		Count Expr
	}

	// Seed is seed Value.
	Seed struct {
		At
		Value Expr
	}

	// Step is step, with a Count that may be nil.
	Step struct {
		At
		View  string // "", "trace" or "watch"
		Count Expr
	}

	// Apply is apply moves Words or, if Moves is not nil, apply moves Moves.
	Apply struct {
		At
		View  string // as in Step
		Words []Word // without the closing E, so possibly none
		Moves Expr
	}

	// Show is show, with a Board that may be nil.
	Show struct {
		At
		Board Expr
	}

	// Expect is expect Cond, with a Message that may be nil.
	Expect struct {
		At
		Cond, Message Expr
	}

	// Save is save File.
	Save struct {
		At
		File Expr
	}

	// Record is record File Body.
	Record struct {
		At
		File Expr
		Body *Block
	}

	// Watch is watch Body.
	Watch struct {
		At
		Body *Block
	}

	// Test is test Name worth Worth hidden Body.
	Test struct {
		At
		Name   *String
		Worth  int64 // 1 unless stated
		Hidden bool
		Body   *Block
	}

	// Exercise is an exercise's header. Parts that are not given are nil.
	Exercise struct {
		At
		Title, Task, Debrief  *String
		Hints                 []*String
		Forbid                []Word
		Require               [][]Word // the words of each require line
		Budget, Limit         *Int
		Provide               *Block // it holds only FuncDecls
		Given, Starter, Model *Block
	}
)

// Provided returns the functions that the exercise provides.
func (e *Exercise) Provided() (functions []*FuncDecl) {
	if e.Provide != nil {
		for _, stmt := range e.Provide.Stmts {
			if function, ok := stmt.(*FuncDecl); ok {
				functions = append(functions, function)
			}
		}
	}
	return functions
}
