// Package ast is the syntax tree of a script.
//
// Unlike the rest of the API, it is free to change in any release.
//
// A tree is never changed after parsing, so runs may share it. Its depth is
// bounded by the nesting limit, with one exception: a chain such as a+b+c or
// a[i].f(x) leans left, through the X of Binary, Index, Slice, Field and Call,
// and may be as long as the script. Follow that spine with a loop, as [Walk] and [Chain] do.
package ast

import "github.com/gridlang/gridlang/lang/diag"

// Node is any part of the tree.
type Node interface{ Span() diag.Span }

// Expr is an expression.
type Expr interface {
	Node
	operands(nodes) nodes
}

// Stmt is a statement.
type Stmt interface {
	Node
	parts(nodes) nodes
}

// Is reports whether a node, which may be nil, is of a type.
func Is[T Node](node Node) bool {
	_, ok := node.(T)
	return ok
}

// At gives a node its span.
type At diag.Span

// Span returns the source text of the whole node.
func (a At) Span() diag.Span { return diag.Span(a) }

// File is a parsed script.
type File struct {
	Source *diag.Source
	Stmts  []Stmt
}

// Header returns the script's exercise statement, or nil if it has none.
func (f *File) Header() *Exercise {
	for _, stmt := range f.Stmts {
		if header, ok := stmt.(*Exercise); ok {
			return header
		}
	}
	return nil
}

// Span returns the whole of the source.
func (f *File) Span() diag.Span { return diag.Span{Source: f.Source, End: len(f.Source.Text)} }

// Bad stands for a statement or an expression that does not parse. It is found
// only in the tree of a script with errors.
type Bad struct {
	At
	Parts []Node // the expressions and blocks that could be made out in it
}

// Block is statements in braces; its span takes the braces in.
type Block struct {
	At
	Stmts []Stmt
}

// Word is a word that is no expression: a field's name, a kind, a move word.
// The language's own words are in lower case here, however they were typed.
type Word struct {
	At
	Text string
}
