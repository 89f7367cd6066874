package interp

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	shelf "github.com/gridlang/gridlang/scripts/worlds"
)

// library is the value.Library of the worlds in scripts/worlds. One is parsed when it is first
// named. Its Kind then serves the whole process, so that its boards are equal whoever made them.
// Its rules may keep a cache, so each module that calls them gets its own. No script pays for either.
type library struct{}

// libraryWorld is what has been made of one of the library's scripts so far.
type libraryWorld struct {
	once sync.Once
	file *ast.File
	kind *worlds.Kind
}

var libraryWorlds [len(shelf.All)]libraryWorld

// loadWorld returns the library's world of that name, or nil.
func loadWorld(name string) *libraryWorld {
	i := slices.IndexFunc(shelf.All[:], func(w shelf.World) bool { return w.Name == name })
	if i < 0 {
		return nil
	}
	w := &libraryWorlds[i]
	w.once.Do(func() {
		comment, block, _ := shelf.All[i].Parts()
		w.file = must(lang.Parse(&diag.Source{Name: shipped.LibraryFolder + name + ".grid", Text: comment + block}))
		w.kind = w.declare().Worlds[0].Kind.(*worlds.Kind)
		w.kind.Share(libraryTopic(shelf.All[i]))
	})
	return w
}

// declare runs the world's block in a module of its own.
func (w *libraryWorld) declare() *value.Module {
	s := New(Config{})
	p := &program{source: w.file.Source, stmts: w.file.Stmts, resolved: &compile.Unit{Result: resolve.Resolve(w.file, resolve.Options{Predeclared: predeclared(), Globals: s.globals})}}
	must(s.start(context.Background(), p))
	return s.module
}

// must is for what cannot fail unless a script of the library is broken, which its tests rule out.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func (library) Kind(name string) fmt.Stringer {
	if w := loadWorld(name); w != nil {
		return w.kind
	}
	return nil
}

func (library) Rules(name string) []value.Value {
	w := loadWorld(name)
	declared := &w.declare().Worlds[0]
	declared.Kind = w.kind // which is the one that the rules mean by its name
	return declared.Rules
}

// libraryTopic returns a world's page of help: the comment at the top of its script, its rules and its example.
func libraryTopic(w shelf.World) manual.Entry {
	comment, block, example := w.Parts()
	prose := strings.NewReplacer("\n#\n# ", "\n", "\n# ", " ").Replace(strings.TrimPrefix(comment, "# "))
	return manual.Entry{
		Name: w.Name, Class: manual.Topic, Summary: w.Summary, Example: strings.TrimSuffix(example, "\n"),
		Details: prose + "These are its rules. To change them, copy them into a script:\n  " + strings.ReplaceAll(strings.TrimSuffix(block, "\n"), "\n", "\n  "),
	}
}

// libraryLeftTo returns the library's worlds, but for those whose place a module's own have taken.
func libraryLeftTo(module *value.Module) []shelf.World {
	return slices.DeleteFunc(slices.Clone(shelf.All[:]), func(w shelf.World) bool {
		return module != nil && module.KindNamed(w.Name) != nil
	})
}

// withheldBy returns the library's worlds that a submission to the exercise may not name: those that the
// exercise does not, and those that its starter or model declares, since the task is then to write them.
func withheldBy(exercise []ast.Stmt) []string {
	named, declared := map[string]bool{}, map[string]bool{}
	for node := range ast.All[ast.Node](&ast.File{Stmts: exercise}) {
		switch n := node.(type) {
		case *ast.World:
			declared[n.Name.Text] = true
		case *ast.Grid:
			if named[strings.ToLower(n.Kind)] = true; n.AsKind != nil && builtin.Lookup(n.AsKind.Kind) == nil {
				named[n.AsKind.Kind] = true
			}
		case *ast.Load:
			named[strings.ToLower(n.Kind)] = true
		case *ast.Solve:
			named[strings.ToLower(n.Kind)] = true
		case *ast.Call:
			if function, ok := n.X.(*ast.Name); ok && function.Text == "cases" && len(n.Args) > 0 {
				if kind, written := n.Args[0].(*ast.String); written {
					named[kind.Value] = true
				}
			}
		}
	}
	return slices.DeleteFunc(shelf.Names(), func(name string) bool { return named[name] && !declared[name] })
}

func inLibrary(place diag.Span) bool {
	return place.Source != nil && strings.HasPrefix(place.Source.Name, shipped.LibraryFolder)
}

// leaveLibrary moves an error that arose in the library's code to the script's line that led there, as for a built-in function.
func leaveLibrary(d *diag.Diagnostic) {
	for len(d.Calls) > 0 && inLibrary(d.Span) {
		d.Span, d.Calls = d.Calls[0].Site, d.Calls[1:]
	}
}
