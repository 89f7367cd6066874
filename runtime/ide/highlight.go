package ide

import (
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Class is what a stretch of a script is, for colouring. Its value is a fit name for a style.
type Class string

const (
	Punctuation Class = "punctuation" // also the operators that are not words
	Keyword     Class = "keyword"
	Variable    Class = "variable" // also a name that is unknown
	Parameter   Class = "parameter"
	Function    Class = "function" // of the script's own
	Builtin     Class = "builtin"
	Field       Class = "field"
	Kind        Class = "kind" // of board, built in or declared
	Number      Class = "number"
	String      Class = "string"
	Move        Class = "move"
	Picture     Class = "picture" // with its braces
	Comment     Class = "comment"
	Invalid     Class = "invalid"
)

// Highlight is a stretch that takes one colour. A string or a picture may run over several lines.
type Highlight struct {
	Start, End int
	Class      Class
}

var lexicalClasses = map[lang.Class]Class{
	lang.Punctuation: Punctuation, lang.Keyword: Keyword, lang.Name: Variable, lang.Number: Number, lang.String: String,
	lang.MoveWord: Move, lang.Picture: Picture, lang.Comment: Comment, lang.Invalid: Invalid,
}

// Highlights splits the document for colouring, in order, leaving out only white space.
func (d *Document) Highlights() []Highlight {
	names := d.analysis.Names
	bindingClasses, kinds := map[*resolve.Binding]Class{}, map[int]bool{}
	for node := range ast.All[ast.Node](d.analysis.File) {
		switch n := node.(type) {
		case *ast.Func:
			for _, param := range n.Params {
				bindingClasses[names.Bindings[param]] = Parameter
			}
		case *ast.Let:
			name, _ := n.Target.(*ast.Name)
			if _, ok := n.Value.(*ast.Func); ok {
				bindingClasses[names.Bindings[name]] = Function
			}
		case *ast.Grid:
			kinds[resolve.Normalized(names, n).KindSpan.End] = true
		case *ast.Load:
			kinds[n.KindSpan.End] = true
		case *ast.Solve:
			kinds[n.KindSpan.End] = true
		}
	}
	tokens := d.tokens()
	list := make([]Highlight, len(tokens))
	for i, t := range tokens {
		class := lexicalClasses[t.Class]
		switch b := d.bindingOf(t); {
		case !t.isWord():
		case kinds[t.End], b != nil && b.Scope == resolve.Kind:
			class = Kind
		case i > 0 && tokens[i-1].is("."):
			class = Field
		case b == nil:
		case b.Scope == resolve.Builtin:
			class = Builtin
		case b.Func != nil:
			class = Function
		case bindingClasses[b] != "":
			class = bindingClasses[b]
		}
		list[i] = Highlight{t.Start, t.End, class}
	}
	return list
}
