package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// promised are the packages whose exported API a Go program may rely on for good.
var promised = []string{"lang", "lang/diag", "runtime", "runtime/nuts", "runtime/puzzle", "runtime/robots", "runtime/world"}

// unpromised are the names in those packages whose comments say that they may change. A type stands for its constants too.
var unpromised = []string{"lang.Token", "lang.Tokens", "lang.Class", "runtime.NewSession"}

// ofMessages matches the facts about how gridlang's own packages make and word errors, which may change too.
var ofMessages = regexp.MustCompile(`\bmsg\.|\bdiag\.(Code|Fix|Words|From|All)\b|^diag\.Diagnostic: pointer method (Because|With|Suggesting)`)

// releasedAPI lists every fact about the released API that a program can depend on, one a line.
const releasedAPI = "testdata/api.txt"

var promise = flag.Bool("promise", false, "add today's API to "+releasedAPI+", as a release does")

func TestTheReleasedAPIStillHolds(t *testing.T) {
	listed, err := os.ReadFile(releasedAPI)
	if err != nil {
		t.Fatal(err)
	}
	today := map[string]bool{}
	for _, pkg := range loadPromised(t) {
		for _, fact := range apiFacts(pkg) {
			today[fact] = true
		}
	}
	for fact := range strings.Lines(string(listed)) {
		if !today[strings.TrimSpace(fact)] {
			t.Errorf("the release promised: %s", fact)
		}
	}
	if *promise && !t.Failed() {
		all := strings.Join(slices.Sorted(maps.Keys(today)), "\n") + "\n"
		if err := os.WriteFile(releasedAPI, []byte(all), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// loadPromised returns the promised packages, as the compiler sees them.
func loadPromised(t *testing.T) (packages []*types.Package) {
	args := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}
	for _, name := range promised {
		args = append(args, module+name)
	}
	listed, err := exec.Command("go", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	exportFiles := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exportFiles[path] = file
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exportFiles[path]) })
	for _, name := range promised {
		pkg, err := loader.Import(module + name)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// apiFacts lists what a program can depend on in a package. A compatible change
// only adds facts. An interface is one fact, since a further method would break
// the types that implement it.
func apiFacts(pkg *types.Package) (facts []string) {
	for _, name := range pkg.Scope().Names() {
		object, full := pkg.Scope().Lookup(name), pkg.Name()+"."+name
		if !object.Exported() || slices.Contains(unpromised, full) || slices.Contains(unpromised, typeText(object.Type())) {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			facts = append(facts, fmt.Sprintf("%s: const %s = %s", full, typeText(object.Type()), object.Val().ExactString()))
		case *types.Var:
			facts = append(facts, full+": var "+typeText(object.Type()))
		case *types.Func:
			facts = append(facts, full+": "+typeText(object.Type()))
		case *types.TypeName:
			for _, fact := range typeFacts(object.Type()) {
				facts = append(facts, full+": "+fact)
			}
		}
	}
	return slices.DeleteFunc(facts, ofMessages.MatchString)
}

func typeFacts(t types.Type) (facts []string) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		facts = append(facts, "struct")
		for field := range fields.Fields() {
			if field.Exported() {
				facts = append(facts, "field "+field.Name()+" "+typeText(field.Type()))
			}
		}
	} else {
		facts = append(facts, "type "+typeText(t.Underlying()))
	}
	if types.Comparable(t) {
		facts = append(facts, "comparable")
	}
	for receiver, t := range map[string]types.Type{"value": t, "pointer": types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				facts = append(facts, receiver+" method "+method.Obj().Name()+" "+typeText(method.Type()))
			}
		}
	}
	return facts
}

// typeText spells a type, without the names of a function's parameters, which may change.
func typeText(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var vars []*types.Var
			for v := range tuple.Variables() {
				vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(vars...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func TestBreakingChangesLoseAFact(t *testing.T) {
	facts := func(declarations string) []string {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", "package p;"+declarations, 0)
		if err != nil {
			t.Fatal(err)
		}
		pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return apiFacts(pkg)
	}
	for _, change := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F(a int) {}", "func F(b int) {}; func G() {}", false},
		{"type T struct{ A int }", "type T struct{ A, B, c int }; func (T) M() {}", false},
		{"type T int; func (*T) M() {}", "type T int; func (T) M() {}", false},
		{"func F() {}", "func f() {}", true},
		{"func F(int) {}", "func F(int, ...int) {}", true},
		{"const C = 1", "const C = 2", true},
		{"var V int", "var V int64", true},
		{"type T struct{ A int }", "type T struct{ A int64 }", true},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", true},
		{"type I interface{ M() }", "type I interface{ M(); N() }", true},
	} {
		after := facts(change.after)
		if lost := slices.ContainsFunc(facts(change.before), func(fact string) bool { return !slices.Contains(after, fact) }); lost != change.breaks {
			t.Errorf("from %q to %q, a fact is lost: %v", change.before, change.after, lost)
		}
	}
}
