package ide

import (
	"maps"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// This file lists what can be offered in each sort of place. complete.go tells which sort the cursor is in.

// entries offers the manual's entries of a class.
func (c cursor) entries(class manual.Class) (choices []Choice) {
	for _, e := range c.manual() {
		if e.Class != class {
			continue
		}
		choice := Choice{Text: e.Name, Usage: e.Forms()[0], Help: c.say(e.Brief())}
		switch {
		case class == manual.Function:
			choice.Class, choice.Suffix = Builtin, "("
		case class == manual.Field:
			choice.Class, choice.Usage = Field, ""
		case e.Usage == e.Name:
			choice.Class = Keyword
		default:
			choice.Class, choice.Suffix = Keyword, " "
		}
		choices = append(choices, choice)
	}
	return choices
}

// describe offers words of the language, some of which may be worlds. One that ends in a space must be followed by more.
func (c cursor) describe(words []string, worlds []interp.World) (choices []Choice) {
	for _, word := range words {
		text := strings.TrimSuffix(word, " ")
		choice := Choice{Text: text, Suffix: word[len(text):], Class: Keyword}
		if i := slices.IndexFunc(worlds, func(w interp.World) bool { return w.Name+" " == word }); i >= 0 {
			choice.Class, choice.Help = Kind, c.say(worlds[i].Summary)
		} else if strings.Trim(text, "UDLR") == "" {
			choice.Class = Move
		}
		choices = append(choices, choice)
	}
	return choices
}

// worlds returns the session's worlds, and those that the script declares.
func (c cursor) worlds() []interp.World {
	worlds := c.context.Session.Worlds()
	for _, name := range c.analysis.Names.Worlds {
		if name != "" && !slices.ContainsFunc(worlds, func(w interp.World) bool { return w.Name == name }) {
			worlds = append(worlds, interp.World{Name: name, Declared: true, Solves: true, TakesGoal: true})
		}
	}
	return worlds
}

// headerWords offers what may come next in a line of an exercise's header.
func (c cursor) headerWords(line []token) (choices []Choice) {
	if len(line) == 0 {
		e, _ := c.manual().Lookup(manual.Statement, "exercise")
		for _, part := range e.Parts {
			choices = append(choices, Choice{Text: part.Word, Suffix: " ", Class: Keyword, Usage: part.Form()})
		}
	} else if line[0].is("forbid", "require") {
		choices = slices.Concat(c.entries(manual.Statement), c.entries(manual.Function), c.entries(manual.Field))
		for i := range choices {
			choices[i].Suffix = ""
		}
	}
	return choices
}

// worldWords offers let and fn, or after one of those the names that have a meaning in a world.
func (c cursor) worldWords(statement []token) (choices []Choice) {
	if len(statement) == 0 {
		return slices.DeleteFunc(c.entries(manual.Statement), func(s Choice) bool { return s.Text != "let" && s.Text != "fn" })
	}
	for _, member := range c.worldMembers() {
		choice := Choice{Text: member.Name, Suffix: " ", Class: Variable, Usage: member.Form(), Help: c.say(msg.New(member.Summary))}
		if member.Params != nil {
			choice.Suffix, choice.Class = "(", Function
		}
		if statement[0].is("fn") == (choice.Class == Function) {
			choices = append(choices, choice)
		}
	}
	return choices
}

// names offers what a name could stand for at the cursor, from the innermost scope outwards.
func (c cursor) names(typed string) (choices []Choice) {
	declared := func(bindings map[string]*resolve.Binding) {
		for _, name := range slices.Sorted(maps.Keys(bindings)) {
			// Describing one takes a walk of the tree, so those that cannot match are left out first.
			if strings.HasPrefix(strings.ToLower(name), strings.ToLower(typed)) {
				choices = append(choices, c.choiceOf(bindings[name]))
			}
		}
	}
	declared(c.analysis.Names.LocalsAt(c.Source, c.offset))
	declared(c.globals())
	for _, name := range slices.Sorted(maps.Keys(c.context.Session.Provided())) {
		choices = append(choices, FunctionChoice(c.context.Session.Provided()[name]))
	}
	for _, v := range c.context.Session.Globals() {
		choice := Choice{Text: v.Name, Class: Variable, Help: v.Text}
		if v.Type == "function" {
			choice.Class, choice.Suffix = Function, "("
		} else if v.Board != nil {
			choice.Help = scene.Describe(v.Board)
		}
		choices = append(choices, choice)
	}
	return append(choices, c.entries(manual.Function)...)
}

// globals returns the globals that the script and its includes declare. An exercise's
// starter and model are scripts of their own, but the rest sees the starter's names too.
func (c cursor) globals() map[string]*resolve.Binding {
	starter, model := c.exerciseScripts()
	partOf := func(at diag.Span) *ast.Block {
		for _, part := range []*ast.Block{starter, model} {
			if part != nil && at.Source == part.Source && part.Start <= at.Start && at.Start < part.End {
				return part
			}
		}
		return nil
	}
	here, globals := partOf(c.span(c.offset, c.offset)), map[string]*resolve.Binding{}
	for name, b := range c.analysis.Names.Bindings {
		if b.Scope != resolve.Global && b.Scope != resolve.Submitted || !slices.Contains(b.Decls, name) {
			continue
		}
		if part := partOf(name.Span()); part == here || here == nil && part == starter {
			globals[b.Name] = b
		}
	}
	return globals
}

// FunctionChoice describes a declared function by its parameters and its comment.
func FunctionChoice(decl *ast.FuncDecl) Choice {
	return cursor{}.choiceOf(&resolve.Binding{Name: decl.Name.Text, Decls: []*ast.Name{decl.Name}, Func: decl.Func})
}

func (c cursor) choiceOf(b *resolve.Binding) Choice {
	choice := Choice{Text: b.Name, Class: Variable}
	if b.Decl() == nil {
		return choice
	}
	choice.Help = strings.ReplaceAll(commentOn(b.Decl().Span()), "\n", " ")
	if fn := c.functionOf(b); fn != nil {
		choice.Class, choice.Suffix, choice.Usage = Function, "(", signatureOf(b.Name, fn).Label
	}
	return choice
}
