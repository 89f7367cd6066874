package ast

// FileArguments says which argument of a built-in function is a file's name.
var FileArguments = map[string]int{"read": 0, "write": 0, "cases": 1}

// FileOperand returns the part of a statement or a call that is a file's name, or nil, and whether that file is
// read. It goes by a function's name alone, which a script may have taken for one of its own.
func FileOperand(node Node) (name Expr, isRead bool) {
	switch node := node.(type) {
	case *Include:
		return node.File, true
	case *Load:
		return node.File, true
	case *Save:
		return node.File, false
	case *Record:
		return node.File, false
	case *Call:
		function := node.X.Span().Text()
		if i, ok := FileArguments[function]; ok && i < len(node.Args) {
			return node.Args[i], function != "write"
		}
	}
	return nil, false
}
