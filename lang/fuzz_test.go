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
	addSeeds(f, "*.txt", "*/*.txt")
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
	for _, path := range append(chunkFiles(t, "*.txt"), chunkFiles(t, "*/*.txt")...) {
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

// checkParse holds Tokens, Parse and ParsePartial to their promises, and reports whether the script parses.
func checkParse(t *testing.T, script *diag.Source) bool {
	defer func() {
		if r := recover(); r != nil {
			t.Fatalf("%q: %v\n%s", script.Text, r, debug.Stack())
		}
	}()
	checkTokens(t, script.Text)
	file, err := lang.Parse(script)
	partial, errs := lang.ParsePartial(script)
	checkNode(t, partial, err == nil)
	if err == nil {
		if errs != nil || drawTree(file) != drawTree(partial) {
			t.Fatalf("%q: ParsePartial gives %v and\n%s", script.Text, errs, drawTree(partial))
		}
		return true
	}
	if checkErrors(t, script, err); file != nil || errs.Error() != err.Error() {
		t.Fatalf("%q: Parse gives %v and %v, but ParsePartial %v", script.Text, file, err, errs)
	}
	return false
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
		checkHint(t, script.Text, d)
	}
	drawn := diag.Render(err, false)
	if !utf8.ValidString(drawn) || strings.ContainsFunc(drawn, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("%q: the error is drawn as %q", script.Text, drawn)
	}
}

// checkNode checks that Walk finds just the nodes that a node's fields hold, in
// the order of the source and inside that node; and so on for each of them. In
// the tree of a valid script, none may be Bad or lack text.
func checkNode(t *testing.T, outer ast.Node, valid bool) {
	free := outer.Span() // what the nodes so far have left
	script := free.Source.Text
	var walked []ast.Node
	ast.Walk(outer, func(node ast.Node) bool {
		if node != outer {
			walked = append(walked, node)
		}
		return node == outer
	})
	held := fieldsOf(outer)
	if len(held) != len(walked) || slices.ContainsFunc(held, func(node ast.Node) bool { return !slices.Contains(walked, node) }) {
		t.Fatalf("%q: a %T holds %v, but Walk finds %v", script, outer, held, walked)
	}
	_, named := outer.(*ast.FuncDecl) // whose function spans its name too
	for _, node := range walked {
		s := node.Span()
		_, bad := node.(*ast.Bad)
		if s.Source != free.Source || s.Start < free.Start || s.End < s.Start || s.End > free.End || valid && (bad || s.End == s.Start) {
			t.Fatalf("%q: a %T spans %d to %d, not inside %d to %d", script, node, s.Start, s.End, free.Start, free.End)
		}
		if !named {
			free.Start = s.End
		}
		checkNode(t, node, valid)
	}
	if grid, ok := outer.(*ast.Grid); ok && grid.AsKind != nil {
		checkNode(t, grid.AsKind, valid)
	}
}

// fieldsOf returns the nodes in a node's fields, as reflection finds them.
func fieldsOf(node ast.Node) (nodes []ast.Node) {
	for field, part := range reflect.ValueOf(node).Elem().Fields() {
		if field.Name != "AsKind" {
			nodes = append(nodes, nodesIn(part)...)
		}
	}
	return nodes
}

// nodesIn returns v if it is a node, and its items if it is a list of them.
func nodesIn(v reflect.Value) (nodes []ast.Node) {
	if v.Kind() == reflect.Slice {
		for _, item := range v.Seq2() {
			nodes = append(nodes, nodesIn(item)...)
		}
	} else if node, ok := v.Interface().(ast.Node); ok && v.Kind() != reflect.Struct && !v.IsZero() {
		nodes = append(nodes, node)
	}
	return nodes
}
