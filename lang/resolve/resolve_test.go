package resolve_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

var predeclared = &resolve.Predeclared{
	Functions:  []resolve.Function{{Name: "print", Max: resolve.Unlimited}, {Name: "max", Min: 1, Max: 2, Forms: []string{"max(a, b)"}}},
	Fields:     []resolve.Field{{Name: "rows", Of: "board"}},
	Statements: []string{"for", "if", "step"},
	Kinds:      []string{"nuts", "plain"},
	Things:     []string{"nut", "wall", "box"},
}

func resolved(script string, options resolve.Options) (*ast.File, *resolve.Result) {
	file, _ := lang.ParsePartial(&diag.Source{Name: "t.grid", Text: script})
	options.Predeclared, options.Globals = predeclared, resolve.Globals{"board": 0}
	return file, resolve.Resolve(file, options)
}

// annotated returns a script with a number after each bound name, the same for names that stand for the same thing.
func annotated(script string, result *resolve.Result) string {
	names := slices.SortedFunc(maps.Keys(result.Bindings), func(a, b *ast.Name) int { return a.Start - b.Start })
	var text strings.Builder
	numbers, from := map[*resolve.Binding]int{}, 0
	for _, name := range names {
		b := result.Bindings[name]
		if numbers[b] == 0 {
			numbers[b] = len(numbers) + 1
		}
		fmt.Fprintf(&text, "%s@%d", script[from:name.End], numbers[b])
		from = name.End
	}
	return text.String() + script[from:]
}

func withoutNumbers(script string) string {
	parts := strings.Split(script, "@")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.TrimLeft(parts[i], "0123456789")
	}
	return strings.Join(parts, "")
}

func TestEachNameLeadsToItsDeclaration(t *testing.T) {
	for _, want := range []string{
		"let a@1 = 1; if a@1 { print@2(a@1); let a@3 = a@1; a@3 = 2 }; let a@1 = a@1",
		"fn f@1() { return g@2(late@3) }; fn g@2(f@4) { return f@4 }; let late@3 = 1",
		"fn f@1() { fn g@2() { return h@3() }; fn h@3() { return g@2() } }",
		"let x@1 = []; print@2([x@3 + y@4 for x@5 in x@1 for (x@3, y@4) in x@5 if y@4])",
		"let b@1 = 1; fn f@2(a@3, b@4 = b@1 + a@3, c@5 = b@4) { let a@3 = c@5 }",
		`let w@1 = 1; print@2(f"{w@1:{w@1}}", 0 < w@1 < 2, {w@1} if w@1 else unknown)`,
		"let maze@1 = 1; world maze@2 { let a@3 = f@4(maze@1); fn f@4(b@5) { return a@3 } }; let a@6 = grid maze@2 3; solve maze@2",
		"world maze@1 { }; let n@2 = 1; grid maze@1 (n@2) x 3",
		"world maze@1 { }; fn maze@2(n@3) { }; grid maze@2 (2) x 3",
		"exercise \"E\" { given { let n@1 = size@2; grid n@1 } }; let size@2 = 2",
		// These have syntax errors.
		"let a@1 = (1 +)\nfn f@2(p@3) {\n  let q@4 = p@3 + \n}\nprint@5(a@1, f@2)",
		"let b@1 = 1\nfor i@2 in b@1 {\n  print@3(i@2.)\n}",
	} {
		script := withoutNumbers(want)
		_, result := resolved(script, resolve.Options{})
		if got := annotated(script, result); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		for name, b := range result.Bindings {
			if !slices.Contains(b.Decls, name) && !slices.Contains(b.Uses, name) || b.Name != name.Text {
				t.Errorf("%s: the binding of %v does not lead back to it", script, name.Span())
			}
			if (b.Decl() == nil) != (b.Scope == resolve.Builtin) {
				t.Errorf("%s: %s has the declaration %v", script, b.Name, b.Decl())
			}
		}
	}
}

func TestLocalsAt(t *testing.T) {
	const script = "fn f(p) { let a = 1; if p { let gone = 2 }; print([HERE for k in p]); let later = 3 }"
	file, result := resolved(script, resolve.Options{})
	got := slices.Sorted(maps.Keys(result.LocalsAt(file.Source, strings.Index(script, "HERE"))))
	if want := []string{"a", "k", "p"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestErrors(t *testing.T) {
	var none resolve.Options
	forbid := func(word string) resolve.Options { return resolve.Options{Forbidden: map[string]bool{word: true}} }
	require := resolve.Options{Required: [][]string{{"for", "repeat"}, {"if"}}}
	for _, c := range []struct {
		script  string
		options resolve.Options
		want    string // the one error and its hint, or "" for none
	}{
		{"grid plian 3", none, "there is no kind of board called plian | did you mean plain?"},
		{"world maze { }; load Maze \"f\"", none, "there is no kind of board called Maze | did you mean maze?"},
		{"grid zoo 3", none, "there is no kind of board called zoo | the kinds are nuts and plain; world zoo { ... } declares another"},
		{"grid zoo 3; print(lost)", resolve.Options{Incomplete: true}, ""},
		{"grid maze 3; world maze { }", resolve.Options{Worlds: []string{"maze"}, Lint: true}, ""},
		{"fn f() { grid maze 3 }; world maze { }", resolve.Options{Lint: true}, ""},
		{"grid maze 3; world maze { }", resolve.Options{Lint: true}, "the world maze is not declared yet | move world maze { ... } up, before it is used"},
		{"grid plain x 3", none, "grid plain needs a size or a picture | write grid plain 5 x 7, or grid plain { ... } with its rows"},
		{"grid from [1]", none, "the kind of board is missing before from | the kinds are nuts and plain, as in grid plain from ..."},
		{"world a { }; world a { }", none, "the world a is declared twice | the first is at t.grid:1:7; give one of them another name"},
		{"world plain { }", none, "a world cannot be called plain: that kind of board is built in | give it another name"},
		{"world within { }", none, "a world cannot be called within: that word is part of grid or solve | give it another name"},
		{"world a { let size = 1 }; print(size)", none, "unknown name size | size is known only inside the world a; to share it, declare it outside"},
		{"grid maze 3", resolve.Options{ExerciseWorlds: []string{"maze"}, Lint: true}, ""},
		{"world maze { }", resolve.Options{ExerciseWorlds: []string{"maze"}}, "the exercise declares the world maze already | use the exercise's, or give yours another name"},
		{"scatter 3 Boxes", none, ""},
		{"scatter 3 wals", none, "there is no thing called wals to put on a board | did you mean wall?"},
		{"let c = 1; place c at (0, 0)", none, "there is no thing called c to put on a board | it takes no variable; write board = put(board, cells, c)"},
		{"scatter nuts 5", none, "scatter needs a count first | write scatter 5 nuts"},
		{"print([1 for i in board])", forbid("for"), "this exercise forbids for | the task is to do without it"},
		{"print([1 for i in board if i])", forbid("if"), "this exercise forbids if | the task is to do without it"},
		{"world w { fn f(a = 1 if 2 else 3) { } }", forbid("if"), "this exercise forbids if | the task is to do without it"},
		{"watch { }", forbid("watch"), "this exercise forbids watch | the task is to do without it"},
		{"fn max(a) { }; max(1)", forbid("max"), ""},
		{"print([i for i in board if i])", require, ""},
		{"repeat 2 { }", require, "this exercise requires if | the task is to use it"},
		{"if true { }", require, "this exercise requires for or repeat | the task is to use one of them"},
		{"fn f(a, b = 1) { }; f(1); f(1, 2); f()", resolve.Options{Lint: true}, "f takes 1 or 2 arguments, but is given 0 | it is defined as fn f(a, b = ...)"},
		{"max()", none, ""},
	} {
		_, result := resolved(c.script, c.options)
		var got []string
		for _, d := range result.Errors {
			got = append(got, d.Message+" | "+d.Hint)
		}
		if strings.Join(got, "\n") != c.want {
			t.Errorf("%s\ngot  %q\nwant %q", c.script, got, c.want)
		}
	}
}

// An editor resolves whatever has been typed so far.
func TestEveryPrefixAndGapOfAScriptResolves(t *testing.T) {
	const script = `world w { let cells = {".": "floor"}; fn move(b, m = 1) { return b if m else none } }
exercise "E" { given { grid w 3 }; starter { fn f(x) { } } }
for (i, x) in enumerate([k for k in {1, 2} if 0 < k < 2]) { push(x, f"{i:>{x.rows}}"); let (a, b) = (x[1:], [[0]] * 2); b[0][0] += 1 }
watch { place wall at (0, 0); scatter 2 "A"; solve w on grid plain (2) x 3; load w "f" }
test "t" { while x == 1 or 2 { record "f" { break } } }`
	for end := range script {
		for _, typed := range []string{script[:end], script[:end] + script[end+1:]} {
			_, result := resolved(typed, resolve.Options{Lint: true})
			for name := range result.Bindings {
				if name.Span().Text() != name.Text {
					t.Fatalf("%s\nhas the name %s at %q", typed, name.Text, name.Span().Text())
				}
			}
		}
	}
}
