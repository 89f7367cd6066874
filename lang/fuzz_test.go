package lang_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

var changedScripts = flag.Int("scripts", 5000, "how many scripts TestScriptsWithTokensChanged tries")

// addSeeds gives a fuzzer each script of the files, and each of its lines.
func addSeeds(f *testing.F, patterns ...string) {
	for _, pattern := range patterns {
		for _, path := range chunkFiles(f, pattern) {
			for _, c := range readChunks(f, path) {
				f.Add(c.script)
				for line := range strings.Lines(c.script) {
					f.Add(line)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	addSeeds(f, "*.txt", "errors/*.txt")
	f.Fuzz(func(t *testing.T, script string) { checkParse(t, source(script)) })
}

func FuzzFormat(f *testing.F) {
	addSeeds(f, "*.txt")
	f.Fuzz(func(t *testing.T, script string) {
		if _, err := lang.Parse(source(script)); err == nil {
			checkedFormat(t, source(script))
		}
	})
}

// Changing bytes seldom turns one word of the language into another. This changes whole tokens.
func TestScriptsWithTokensChanged(t *testing.T) {
	var scripts [][]string
	pieces := []string{"\n", " ", "# c\n"}
	for _, path := range append(chunkFiles(t, "*.txt"), chunkFiles(t, "errors/*.txt")...) {
		for _, c := range readChunks(t, path) {
			for _, script := range append(strings.Split(c.script, "\n"), c.script) {
				scripts = append(scripts, splitTokens(script))
			}
			pieces = append(pieces, splitTokens(c.script)...)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range *changedScripts {
		script := slices.Clone(scripts[random.IntN(len(scripts))])
		for range 1 + random.IntN(3) {
			at := random.IntN(len(script) + 1)
			script = slices.Delete(script, at, min(at+random.IntN(2), len(script)))
			if random.IntN(3) > 0 {
				script = slices.Insert(script, at, pieces[random.IntN(len(pieces))])
			}
		}
		if changed := source(strings.Join(script, "")); checkParse(t, changed) {
			checkedFormat(t, changed)
		}
	}
}

// splitTokens cuts a script after each token.
func splitTokens(script string) (pieces []string) {
	start := 0
	for _, token := range lang.Tokens(script) {
		pieces, start = append(pieces, script[start:token.End]), token.End
	}
	return pieces
}

// checkParse holds Tokens and Parse to their promises, and reports whether the script parses.
func checkParse(t *testing.T, script *diag.Source) bool {
	defer func() {
		if r := recover(); r != nil {
			t.Fatalf("%q: %v\n%s", script.Text, r, debug.Stack())
		}
	}()
	checkTokens(t, script.Text)
	file, err := lang.Parse(script)
	if err != nil {
		checkErrors(t, script, err)
		return false
	}
	checkSpans(t, reflect.ValueOf(file.Stmts), diag.Span{Source: script, End: len(script.Text)})
	return true
}

func checkTokens(t *testing.T, script string) {
	end := 0
	for _, token := range lang.Tokens(script) {
		if token.Start < end || token.End <= token.Start ||
			strings.ContainsFunc(script[end:token.Start], func(r rune) bool { return r != '\n' && !text.IsSpace(r) }) {
			t.Fatalf("%q: the token %v does not follow the one that ends at %d", script, token, end)
		}
		end = token.End
	}
}

func checkErrors(t *testing.T, script *diag.Source, err error) {
	list, _ := errors.AsType[diag.List](err)
	if len(list) == 0 {
		t.Fatalf("%q: the error %#v is no list", script.Text, err)
	}
	for _, d := range list {
		if s := d.Span; s.Source != script || s.Start < 0 || s.End < s.Start || s.End > len(script.Text) {
			t.Fatalf("%q: %q has the span %d to %d", script.Text, d.Message, s.Start, s.End)
		}
		if d.Message == "" || strings.Contains(d.Message+d.Hint, "\n") || len(d.Message+d.Hint) > 1000 {
			t.Fatalf("%q: the message is %q and the hint %q", script.Text, d.Message, d.Hint)
		}
	}
	drawn := diag.Render(err, false)
	if !utf8.ValidString(drawn) || strings.ContainsFunc(drawn, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("%q: the error is drawn as %q", script.Text, drawn)
	}
}

// checkSpans checks that the nodes in v have text, stand in the order of the
// source, and lie within the node that holds them.
func checkSpans(t *testing.T, v reflect.Value, outer diag.Span) {
	free := outer // what the nodes so far have left
	for _, node := range nodesIn(v) {
		s := node.Span()
		if s.Source != free.Source || s.Start < free.Start || s.End <= s.Start || s.End > free.End {
			t.Fatalf("%q: a %T spans %d to %d, not inside %d to %d", outer.Source.Text, node, s.Start, s.End, free.Start, free.End)
		}
		free.Start = s.End
		checkSpans(t, reflect.ValueOf(children(node)), s)
	}
}

// children returns the nodes that a node holds, in the order in which they must have been written.
func children(node ast.Node) (nodes []ast.Node) {
	switch n := node.(type) {
	case *ast.FuncDecl:
		return append([]ast.Node{n.Name}, children(n.Func)...)
	case *ast.Map:
		for i, key := range n.Keys {
			nodes = append(nodes, key, n.Values[i])
		}
		return nodes
	case *ast.If:
		for i, cond := range n.Conds {
			nodes = append(nodes, cond, n.Bodies[i])
		}
		return append(nodes, nodesIn(reflect.ValueOf(n.Else))...)
	}
	for field, part := range reflect.Indirect(reflect.ValueOf(node)).Fields() {
		if field.Name != "At" {
			nodes = append(nodes, nodesIn(part)...)
		}
	}
	if _, anyOrder := node.(*ast.Exercise); anyOrder {
		slices.SortFunc(nodes, func(a, b ast.Node) int { return a.Span().Start - b.Span().Start })
	}
	return nodes
}

// nodesIn returns v if it is a node, and its items if it is a list of them.
func nodesIn(v reflect.Value) (nodes []ast.Node) {
	if v.Kind() == reflect.Slice {
		for _, item := range v.Seq2() {
			nodes = append(nodes, nodesIn(item)...)
		}
	} else if node, ok := v.Interface().(ast.Node); ok && !v.IsZero() {
		nodes = append(nodes, node)
	}
	return nodes
}
