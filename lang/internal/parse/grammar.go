package parse

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gridlang/gridlang/lang/ast"
)

// This file is the whole grammar. It matches one statement at a time, in which
// a block is the single token Block; the statements inside are matched in
// their turn, so that an error in one hides none in the next.
//
// The capitalised names are the kinds and roles of package scan. A quoted word
// matches only where the scanner found it to be the language's own. The parser
// never backs out of a token, so where two rules start alike, (?= ...) peeks ahead.
// Never capture a field twice in one turn of a repetition: participle would
// store the values out of order.

// tokens is a run of matched tokens; most often one, or none.
type tokens = []lexer.Token

// extent receives all the tokens that a rule matched.
type extent struct{ Tokens tokens }

type line struct {
	Statement statement `parser:"  @@"`
	Part      *part     `parser:"| @@"`
}

type statement interface {
	build(*parser, ast.At) ast.Stmt
}

func statements() participle.Option {
	return participle.Union[statement](
		&let{}, &funcDecl{}, &world{}, &exprOrAssign{}, &ifElse{}, &forIn{}, &keyworded{},
		&include{}, &place{}, &remove{}, &scatter{}, &watch{}, &motion{}, &expect{}, &test{}, &exercise{},
	)
}

// Statements.
type (
	let struct {
		Target *operand `parser:"'let' @@"`
		Value  *expr    `parser:"'=' @@"`
	}
	funcDecl struct {
		Name tokens    `parser:"(?= 'fn' Name) 'fn' @Name"`
		Func *function `parser:"@@"`
	}
	exprOrAssign struct {
		Left  *expr  `parser:"@@"`
		Op    tokens `parser:"( @Assign"`
		Value *expr  `parser:"  @@ )?"`
	}
	ifElse struct {
		Branches []*branch `parser:"@@ ( (?= 'else' 'if') 'else' @@ )*"`
		Else     tokens    `parser:"( 'else' @Block )?"`
	}
	branch struct {
		Cond *expr  `parser:"'if' @@"`
		Body tokens `parser:"@Block"`
	}
	forIn struct {
		Targets []*operand `parser:"'for' @@ ( ',' @@ )*"`
		Items   *expr      `parser:"'in' @@"`
		Body    tokens     `parser:"@Block"`
	}
	// keyworded is a word and at most one operand, which is in one of three fields.
	keyworded struct {
		Head     *expr  `parser:"  ('while' | 'repeat' | 'record') @@"`
		Body     tokens `parser:"  @Block"`
		Optional *expr  `parser:"| ('return' | 'show' | 'shuffle') @@?"`
		Needed   *expr  `parser:"| ('seed' | 'save') @@ | 'break' | 'continue'"`
	}
	include struct {
		File tokens `parser:"'include' @String"`
	}
	world struct {
		Name tokens `parser:"'world' @Name"`
		Body tokens `parser:"@Block"`
	}
	place struct {
		Thing   tokens   `parser:"'place' ( @Thing | @DirectedThing"`
		Facing  *expr    `parser:"                   @@"`
		Literal *operand `parser:"       | (?= String | Number | Prefix | FStringStart) @@ )"`
		Cells   []*expr  `parser:"'at' @@ ( ',' @@ )*"`
	}
	remove struct {
		Cells []*expr `parser:"'remove' 'at' @@ ( ',' @@ )*"`
	}
	scatter struct {
		Count   *expr    `parser:"'scatter' @@"`
		Thing   tokens   `parser:"( @Thing"`
		Literal *operand `parser:"| (?= String | Number | FStringStart) @@ )"`
	}
	watch struct {
		Body tokens `parser:"(?= 'watch' Block) 'watch' @Block"`
	}
	motion struct {
		View  string `parser:"@('trace' | 'watch')?"`
		Count *expr  `parser:"( 'step' @@?"`
		Words tokens `parser:"| 'apply' 'moves' ( (?= Move (Move | ',')* EOF) @( (Move | ',')+ )"`
		Moves *expr  `parser:"                  | @@ ) )"`
	}
	expect struct {
		Cond    *expr `parser:"'expect' @@"`
		Message *expr `parser:"( ',' @@ )?"`
	}
	test struct {
		Name   tokens `parser:"'test' @String"`
		Worth  tokens `parser:"( 'worth' @Number )?"`
		Hidden bool   `parser:"@'hidden'?"`
		Body   tokens `parser:"@Block"`
	}
	exercise struct {
		Title tokens `parser:"'exercise' @String"`
		Parts tokens `parser:"@Block"`
	}
	part struct {
		extent
		Text   tokens `parser:"  ('task' | 'hint' | 'debrief') @String"`
		Words  tokens `parser:"| ('forbid' | 'require') @( Name ( ',' Name )* )"`
		Number tokens `parser:"| ('budget' | 'limit') @Number"`
		Body   tokens `parser:"| ('provide' | 'given' | 'starter' | 'model') @Block"`
	}
)

// Expressions are flat lists of operands and operators; precedence.go gives them their shape.
type (
	expr struct {
		Operands []*operand `parser:"@@ ( (Arithmetic | Logical | 'not' 'in') @@ )*"`
		Choices  []*choice  `parser:"@@*"`
	}
	// choice is the if and else of a conditional. Those of a chain are listed, so that matching does not recurse.
	choice struct {
		Cond *disjunction `parser:"'if' @@"`
		Else *disjunction `parser:"'else' @@"`
	}
	// disjunction is an expr that stops before if.
	disjunction struct {
		Operands []*operand `parser:"@@ ( (Arithmetic | Logical | 'not' 'in') @@ )*"`
	}
	// arithmetic is an expr that stops before a comparison, and, or.
	arithmetic struct {
		Operands []*operand `parser:"@@ ( Arithmetic @@ )*"`
	}
	operand struct {
		extent
		Compound *compound `parser:"Prefix* ( Name | Number | String | Move | 'true' | 'false' | 'none' | @@ )"`
		Suffixes []*suffix `parser:"@@*"`
	}
	compound struct {
		extent
		Tuple     []*expr   `parser:"  '(' ( @@ (?= ',' | ')') ','? )* ')'"`
		List      []*expr   `parser:"| '[' ( @@ (?= ',' | ']' | 'for') ','? )*"`
		ListLoops *loops    `parser:"      @@? ']'"`
		Map       []*entry  `parser:"| '{' ( @@ (?= ',' | '}' | 'for') ','? )*"`
		MapLoops  *loops    `parser:"      @@? '}'"`
		FString   []*piece  `parser:"| FStringStart @@* FStringEnd"`
		Func      *function `parser:"| 'fn' @@"`
		Grid      *grid     `parser:"| 'grid' @@"`
		Load      *load     `parser:"| 'load' @@"`
		Solve     *solve    `parser:"| @@"`
	}
	// entry is an item of a map or, without its Value, of a set.
	entry struct {
		Key   *expr `parser:"@@"`
		Value *expr `parser:"( ':' @@ )?"`
	}
	// loops is what makes a comprehension of the item before it.
	loops struct {
		Clauses []*clause `parser:"(?= 'for') @@+"`
	}
	clause struct {
		extent
		Targets []*operand   `parser:"( 'for' @@ ( ',' @@ )* 'in' | 'if' )"`
		X       *disjunction `parser:"@@"`
	}
	// piece is some text of an f-string, or a value in its braces.
	piece struct {
		extent
		X      *expr    `parser:"FStringText | Interpolation @@"`
		Format []*piece `parser:"( ':' @@* )? '}'"`
	}
	suffix struct {
		extent
		Args  []*expr `parser:"  '(' ( @@ (?= ',' | ')' | 'for') ','? )*"`
		Loops *loops  `parser:"      @@? ')'"`
		Field tokens  `parser:"| '.' @Name"`
		Keys  []*expr `parser:"| '[' ( @@ (?= ',' | ':' | ']') ','? )*"`
		Colon tokens  `parser:"  ( @':'"`
		High  *expr   `parser:"    @@?"`
		Step  *expr   `parser:"    ( ':' @@? )? )? ']'"`
	}
	function struct {
		Params []*parameter `parser:"'(' ( @@ (?= ',' | ')') ','? )* ')'"`
		Body   tokens       `parser:"@Block"`
	}
	parameter struct {
		Name    tokens `parser:"@Name"`
		Default *expr  `parser:"( '=' @@ )?"`
	}
	grid struct {
		Kind    tokens      `parser:"( @BoardKind"`
		Picture tokens      `parser:"  ( @Picture"`
		From    *arithmetic `parser:"  | 'from' @@"`
		Size    *size       `parser:"  | @@ )"`
		Bare    *size       `parser:"| @@ )"`
	}
	size struct {
		Rows *arithmetic `parser:"@@"`
		Cols *arithmetic `parser:"( 'x' @@ )?"`
	}
	load struct {
		Kind tokens      `parser:"@BoardKind"`
		File *arithmetic `parser:"@@"`
	}
	solve struct {
		Kind   tokens      `parser:"'solve' @BoardKind?"`
		On     *arithmetic `parser:"( 'on' @@ )?"`
		To     *arithmetic `parser:"( 'to' @@ )?"`
		By     tokens      `parser:"( 'by' @( 'bfs' | 'dijkstra' | 'astar' | 'greedy' | 'dfs' ) )?"`
		Within *arithmetic `parser:"( 'within' @@ )?"`
	}
)
