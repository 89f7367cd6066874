package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
)

// Predeclared is the names that a script may use without declaring them. Of two
// that are equally near to a misspelt word, the earlier in its list is suggested.
type Predeclared struct {
	Functions  []Function
	Fields     []Field
	Statements []string // the words that start one
	Kinds      []string // of board
	Library    []string // further kinds, whose place a script's own world may take
	Things     []string // what place and scatter put on a board
	Colours    []string // which a script writes as strings
}

// Function is a built-in function.
type Function struct {
	Name     string
	Min, Max int      // how many arguments it takes
	Forms    []string // how it is called
	Pure     bool     // all that it does is give a value
}

// Unlimited is the Max of a function that takes any number of arguments.
const Unlimited = 1 << 30

// Field is a name that may follow a dot.
type Field struct {
	Name string
	Of   string // what most often has it, such as "cell"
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

// UsageHint shows how the function is called.
func (f *Function) UsageHint() msg.Message {
	ways := msg.Or(f.Forms[:min(len(f.Forms), 1)])
	for i := 1; i < len(f.Forms); i++ { // a comma would be taken for one between arguments
		ways = msg.New("%s or %s", ways, f.Forms[i])
	}
	return msg.New("it is called as %s", ways)
}
