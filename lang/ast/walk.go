package ast

import (
	"cmp"
	"iter"
	"slices"
)

// Walk calls visit for root and then, if that returns true, walks each node
// that root holds, in the order of the source. It visits expressions,
// statements, blocks and clauses, but no Word. It does not recurse, so a chain
// of any length is safe.
func Walk(root Node, visit func(Node) bool) {
	stack := nodes{root}
	for len(stack) > 0 {
		top := len(stack) - 1
		node := stack[top]
		if stack = stack[:top]; visit(node) {
			stack = addChildren(stack, node)
			slices.Reverse(stack[top:])
		}
	}
}

// All yields the nodes of a type that Walk would visit.
func All[T Node](root Node) iter.Seq[T] {
	return func(yield func(T) bool) {
		more := true
		Walk(root, func(node Node) bool {
			if wanted, ok := node.(T); ok && more {
				more = yield(wanted)
			}
			return more
		})
	}
}

// Chain takes a chain such as a + b + c or a[i].f(x) apart: it returns what
// stands leftmost, and then the links in the order in which they apply.
func Chain(e Expr) (first Expr, links []Expr) {
	for {
		switch x := e.(type) {
		case *Binary:
			links, e = append(links, x), x.X
		case *Index:
			links, e = append(links, x), x.X
		case *Slice:
			links, e = append(links, x), x.X
		case *Field:
			links, e = append(links, x), x.X
		case *Call:
			links, e = append(links, x), x.X
		default:
			slices.Reverse(links)
			return e, links
		}
	}
}

type nodes []Node

// add appends those of parts that are not left out.
func add[T interface {
	Node
	comparable
}](list nodes, parts ...T) nodes {
	var absent T
	for _, part := range parts {
		if part != absent {
			list = append(list, part)
		}
	}
	return list
}

// addChildren appends the nodes that a node holds.
func addChildren(list nodes, node Node) nodes {
	switch n := node.(type) {
	case Expr:
		return n.operands(list)
	case Stmt:
		return n.parts(list)
	case *File:
		return add(list, n.Stmts...)
	case *Block:
		return add(list, n.Stmts...)
	case *Clause:
		return add(list, n.Target, n.X)
	}
	return list
}

// What makes a node an expression is that it lists its operands, so Walk can miss none.

func (*Int) operands(l nodes) nodes             { return l }
func (*Float) operands(l nodes) nodes           { return l }
func (*String) operands(l nodes) nodes          { return l }
func (*Bool) operands(l nodes) nodes            { return l }
func (*None) operands(l nodes) nodes            { return l }
func (*Name) operands(l nodes) nodes            { return l }
func (n *Bad) operands(l nodes) nodes           { return add(l, n.Parts...) }
func (n *FString) operands(l nodes) nodes       { return add(l, n.Parts...) }
func (n *Interpolation) operands(l nodes) nodes { return add(l, n.X, n.Format) }
func (n *Paren) operands(l nodes) nodes         { return add(l, n.X) }
func (n *Tuple) operands(l nodes) nodes         { return add(l, n.Items...) }
func (n *List) operands(l nodes) nodes          { return add(l, n.Items...) }
func (n *Set) operands(l nodes) nodes           { return add(l, n.Items...) }
func (n *Comprehension) operands(l nodes) nodes { return add(add(l, n.Key, n.Value), n.Clauses...) }
func (n *Conditional) operands(l nodes) nodes   { return add(l, n.Then, n.Cond, n.Else) }
func (n *Compare) operands(l nodes) nodes       { return add(l, n.Operands...) }
func (n *Unary) operands(l nodes) nodes         { return add(l, n.X) }
func (n *Binary) operands(l nodes) nodes        { return add(l, n.X, n.Y) }
func (n *Index) operands(l nodes) nodes         { return add(l, n.X, n.Key) }
func (n *Slice) operands(l nodes) nodes         { return add(l, n.X, n.Low, n.High, n.Step) }
func (n *Field) operands(l nodes) nodes         { return add(l, n.X) }
func (n *Call) operands(l nodes) nodes          { return add(add(l, n.X), n.Args...) }
func (n *Grid) operands(l nodes) nodes          { return add(l, n.Rows, n.Cols, n.From) }
func (n *Load) operands(l nodes) nodes          { return add(l, n.File) }
func (n *Solve) operands(l nodes) nodes         { return add(l, n.On, n.To, n.Within) }

func (n *Map) operands(l nodes) nodes {
	for i, key := range n.Keys {
		l = add(l, key, n.Values[i])
	}
	return l
}

func (n *Func) operands(l nodes) nodes {
	l = add(l, n.Params[:n.Required()]...)
	for i, value := range n.Defaults {
		l = add[Expr](l, n.Params[n.Required()+i], value)
	}
	return add(l, n.Body)
}

// Likewise a statement lists its parts.

func (*Break) parts(l nodes) nodes      { return l }
func (*Continue) parts(l nodes) nodes   { return l }
func (n *Bad) parts(l nodes) nodes      { return add(l, n.Parts...) }
func (n *Let) parts(l nodes) nodes      { return add(l, n.Target, n.Value) }
func (n *Assign) parts(l nodes) nodes   { return add(l, n.Target, n.Value) }
func (n *FuncDecl) parts(l nodes) nodes { return add[Node](l, n.Name, n.Func) }
func (n *Return) parts(l nodes) nodes   { return add(l, n.Value) }
func (n *While) parts(l nodes) nodes    { return add[Node](l, n.Cond, n.Body) }
func (n *For) parts(l nodes) nodes      { return add[Node](l, n.Target, n.Items, n.Body) }
func (n *Repeat) parts(l nodes) nodes   { return add[Node](l, n.Count, n.Body) }
func (n *Include) parts(l nodes) nodes  { return add(l, n.File) }
func (n *ExprStmt) parts(l nodes) nodes { return add(l, n.X) }
func (n *World) parts(l nodes) nodes    { return add(l, n.Body) }
func (n *Place) parts(l nodes) nodes    { return add(add(l, n.Literal, n.Facing), n.Cells...) }
func (n *Remove) parts(l nodes) nodes   { return add(l, n.Cells...) }
func (n *Scatter) parts(l nodes) nodes  { return add(l, n.Count, n.Literal) }
func (n *Shuffle) parts(l nodes) nodes  { return add(l, n.Count) }
func (n *Seed) parts(l nodes) nodes     { return add(l, n.Value) }
func (n *Step) parts(l nodes) nodes     { return add(l, n.Count) }
func (n *Apply) parts(l nodes) nodes    { return add(l, n.Moves) }
func (n *Show) parts(l nodes) nodes     { return add(l, n.Board) }
func (n *Expect) parts(l nodes) nodes   { return add(l, n.Cond, n.Message) }
func (n *Save) parts(l nodes) nodes     { return add(l, n.File) }
func (n *Record) parts(l nodes) nodes   { return add[Node](l, n.File, n.Body) }
func (n *Watch) parts(l nodes) nodes    { return add(l, n.Body) }
func (n *Test) parts(l nodes) nodes     { return add[Node](l, n.Name, n.Body) }

func (n *If) parts(l nodes) nodes {
	for i, cond := range n.Conds {
		l = add[Node](l, cond, n.Bodies[i])
	}
	return add(l, n.Else)
}

func (n *Exercise) parts(l nodes) nodes {
	texts := add(add(nil, n.Title, n.Task, n.Debrief), n.Hints...)
	all := add(add(texts, n.Budget, n.Limit), n.Provide, n.Given, n.Starter, n.Model)
	slices.SortFunc(all, func(a, b Node) int { return cmp.Compare(a.Span().Start, b.Span().Start) })
	return append(l, all...)
}

// GivesValue reports whether a function has a return with a value, other than in a function within it.
func (f *Func) GivesValue() (gives bool) {
	Walk(f.Body, func(node Node) bool {
		result, isReturn := node.(*Return)
		gives = gives || isReturn && result.Value != nil
		_, isInner := node.(*Func)
		return !isInner
	})
	return gives
}
