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
			stack.addChildren(node)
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

type nodes []Node

// add appends those of parts that are not left out.
func add[T interface {
	Node
	comparable
}](list *nodes, parts ...T) {
	var absent T
	for _, part := range parts {
		if part != absent {
			*list = append(*list, part)
		}
	}
}

func (list *nodes) addChildren(node Node) {
	switch n := node.(type) {
	case *File:
		add(list, n.Stmts...)
	case *Block:
		add(list, n.Stmts...)
	case *Bad:
		add(list, n.Parts...)
	case *Clause:
		add(list, n.Target, n.X)
	case Expr:
		list.addOperands(n)
	case Stmt:
		list.addParts(n)
	}
}

func (list *nodes) addOperands(expr Expr) {
	switch n := expr.(type) {
	case *FString:
		add(list, n.Parts...)
	case *Interpolation:
		add(list, n.X, n.Format)
	case *Paren:
		add(list, n.X)
	case *Tuple:
		add(list, n.Items...)
	case *List:
		add(list, n.Items...)
	case *Set:
		add(list, n.Items...)
	case *Map:
		for i, key := range n.Keys {
			add(list, key, n.Values[i])
		}
	case *Comprehension:
		add(list, n.Key, n.Value)
		add(list, n.Clauses...)
	case *Func:
		add(list, n.Params[:n.Required()]...)
		for i, value := range n.Defaults {
			add[Expr](list, n.Params[n.Required()+i], value)
		}
		add(list, n.Body)
	case *Conditional:
		add(list, n.Then, n.Cond, n.Else)
	case *Compare:
		add(list, n.Operands...)
	case *Unary:
		add(list, n.X)
	case *Binary:
		add(list, n.X, n.Y)
	case *Index:
		add(list, n.X, n.Key)
	case *Slice:
		add(list, n.X, n.Low, n.High, n.Step)
	case *Field:
		add(list, n.X)
	case *Call:
		add(list, n.X)
		add(list, n.Args...)
	case *Grid:
		add(list, n.Rows, n.Cols, n.From)
	case *Load:
		add(list, n.File)
	case *Solve:
		add(list, n.On, n.To, n.Within)
	}
}

func (list *nodes) addParts(stmt Stmt) {
	switch n := stmt.(type) {
	case *Let:
		add(list, n.Target, n.Value)
	case *Assign:
		add(list, n.Target, n.Value)
	case *FuncDecl:
		add[Expr](list, n.Name, n.Func)
	case *Return:
		add(list, n.Value)
	case *If:
		for i, cond := range n.Conds {
			add[Node](list, cond, n.Bodies[i])
		}
		add(list, n.Else)
	case *While:
		add[Node](list, n.Cond, n.Body)
	case *For:
		add[Node](list, n.Target, n.Items, n.Body)
	case *Repeat:
		add[Node](list, n.Count, n.Body)
	case *Include:
		add(list, n.File)
	case *ExprStmt:
		add(list, n.X)
	case *World:
		add(list, n.Body)
	case *Place:
		add(list, n.Literal, n.Facing)
		add(list, n.Cells...)
	case *Remove:
		add(list, n.Cells...)
	case *Scatter:
		add(list, n.Count, n.Literal)
	case *Shuffle:
		add(list, n.Count)
	case *Seed:
		add(list, n.Value)
	case *Step:
		add(list, n.Count)
	case *Apply:
		add(list, n.Moves)
	case *Show:
		add(list, n.Board)
	case *Expect:
		add(list, n.Cond, n.Message)
	case *Save:
		add(list, n.File)
	case *Record:
		add[Node](list, n.File, n.Body)
	case *Watch:
		add(list, n.Body)
	case *Test:
		add[Node](list, n.Name, n.Body)
	case *Exercise:
		first := len(*list)
		add(list, n.Title, n.Task, n.Debrief)
		add(list, n.Hints...)
		add(list, n.Budget, n.Limit)
		add(list, n.Provide, n.Given, n.Starter, n.Model)
		slices.SortFunc((*list)[first:], func(a, b Node) int { return cmp.Compare(a.Span().Start, b.Span().Start) })
	}
}
