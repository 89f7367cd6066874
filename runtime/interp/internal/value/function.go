package value

// Function is shared code, with the variables and the module that it sees.
type Function struct {
	Code     Code
	Captured []*Variable
	Module   *Module
	mark     mark
}

// NewFunction returns a function value.
func NewFunction(a *Account, code Code, captured []*Variable, module *Module) (Value, error) {
	f := &Function{Code: code, Captured: captured, Module: module}
	return f.Value(), a.Alloc(functionSize + 8*int64(len(captured)))
}

// Code is what a function runs: a script's compiled body, or a built-in.
type Code interface {
	// Title returns the function's name, or "" if it has none.
	Title() string
	// Builtin reports whether it is a built-in function.
	Builtin() bool
}

// Variable is a local that outlives its block because a function captured it.
type Variable struct {
	Content Value
	mark    mark
}

// NewVariable returns a captured variable that holds content.
func NewVariable(a *Account, content Value) (Value, error) {
	return (&Variable{Content: content}).Value(), a.Alloc(variableSize)
}
