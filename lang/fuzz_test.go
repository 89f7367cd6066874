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

// checkSpans checks that every node in v has text, and lies within the node that holds it.
func checkSpans(t *testing.T, v reflect.Value, outer diag.Span) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			checkSpans(t, v.Elem(), outer)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			checkSpans(t, item, outer)
		}
	case reflect.Struct:
		node, ok := v.Interface().(ast.Node)
		if !ok {
			return
		}
		s := node.Span()
		if s.Source != outer.Source || s.Start < outer.Start || s.End <= s.Start || s.End > outer.End {
			t.Fatalf("%q: a %T spans %d to %d, inside %d to %d", outer.Source.Text, node, s.Start, s.End, outer.Start, outer.End)
		}
		for field, part := range v.Fields() {
			if field.Name != "At" && field.Name != "Source" {
				checkSpans(t, part, s)
			}
		}
	}
}
