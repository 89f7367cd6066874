package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

// Predeclared is the names that a script may use without declaring them. Of two
// that are equally near to a misspelt word, the earlier in its list is suggested.
type Predeclared struct {
	Functions  []Function
	Fields     []Field
	Statements []string // the words that start one
	Kinds      []string // of board
	Things     []string // what place and scatter put on a board
}

// Function is a built-in function.
type Function struct {
	Name     string
	Min, Max int    // how many arguments it takes
	Usage    string // how it is called, one form a line
	Pure     bool   // all that it does is give a value
}

// Unlimited is the Max of a function that takes any number of arguments.
const Unlimited = 1 << 30

// Field is a name that may follow a dot.
type Field struct {
	Name  string
	Usage string // after what it stands, as in "cell.row"
}

func (p *Predeclared) function(name string) *Function {
	if i := slices.IndexFunc(p.Functions, func(f Function) bool { return f.Name == name }); i >= 0 {
		return &p.Functions[i]
	}
	return nil
}

func (p *Predeclared) field(name string) *Field {
	if i := slices.IndexFunc(p.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return &p.Fields[i]
	}
	return nil
}

func (p *Predeclared) functionNames() []string {
	names := make([]string, len(p.Functions))
	for i, f := range p.Functions {
		names[i] = f.Name
	}
	return names
}

// Words returns what an exercise can forbid or require: the statements, functions and fields.
func (p *Predeclared) Words() []string {
	words := slices.Concat(p.Statements, p.functionNames())
	for _, field := range p.Fields {
		words = append(words, field.Name)
	}
	return words
}

func (f *Function) usageHint() string {
	return "it is called as " + strings.ReplaceAll(f.Usage, "\n", " or ")
}

// The errors below are latent ones. The interpreter gives the same when it meets them. They have no place yet.

// WrongCount returns the error for a call of a built-in function with too few or too many arguments.
func (f *Function) WrongCount(given int) *diag.Diagnostic {
	return wrongCount(f.usageHint(), f.Name, f.Min, f.Max, given)
}

// WrongCount returns the error for a call of a script's function, which may have no name,
// with too few or too many arguments. The parameters after the first required have defaults.
func WrongCount(name string, params []string, required, given int) *diag.Diagnostic {
	shown := slices.Clone(params)
	for i := required; i < len(shown); i++ {
		shown[i] += " = ..."
	}
	hint := fmt.Sprintf("it is defined as fn %s(%s)", name, strings.Join(shown, ", "))
	if name == "" {
		name = "this function"
	}
	return wrongCount(hint, name, required, len(params), given)
}

func wrongCount(hint, name string, least, most, given int) *diag.Diagnostic {
	takes := text.Count(most, "argument")
	switch {
	case most == Unlimited:
		takes = "at least " + text.Count(least, "argument")
	case most == least+1:
		takes = fmt.Sprintf("%d or %d arguments", least, most)
	case most > least:
		takes = fmt.Sprintf("%d to %d arguments", least, most)
	}
	return problem(hint, "%s takes %s, but is given %d", name, takes, given)
}

// NoValueYet returns the error for reading a variable before its let has run.
func NoValueYet(name string) *diag.Diagnostic {
	return problem("move its let up, before it is used", "%s has no value yet: its let has not run", name)
}

// NoGrid returns the error for a statement that runs before any grid is declared.
func NoGrid(statement string) *diag.Diagnostic {
	return problem("declare one first, as in grid 5 x 5 or grid puzzle 3", "%s needs a grid, but there is none yet", statement)
}

// NoKindYet returns the error for naming a world before its declaration has run.
func NoKindYet(name string) *diag.Diagnostic {
	return problem("move world "+name+" { ... } up, before it is used", "the world %s is not declared yet", name)
}
