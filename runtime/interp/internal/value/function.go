package value

// Function is shared code, with the variables and the module that it sees.
type Function struct {
	Code     Code
	Captured []*Variable
	Module   *Module
	mark     mark
}

// NewFunction returns a function, with room for so many captured variables, which the caller must fill.
func NewFunction(a *Account, code Code, captures int, module *Module) (*Function, error) {
	const few = 3
	var f *Function
	if captures <= few { // one allocation does for both
		block := new(struct {
			Function
			room [few]*Variable
		})
		f, block.Captured = &block.Function, block.room[:captures]
	} else {
		f = &Function{Captured: make([]*Variable, captures)}
	}
	f.Code, f.Module = code, module
	return f, a.Alloc(functionSize + 8*int64(captures))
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
	mutable
	Content Value
}

// NewVariable returns a captured variable that holds content.
func NewVariable(a *Account, content Value) (Value, error) {
	return (&Variable{Content: content, mutable: a.own()}).Value(), a.Alloc(variableSize)
}
