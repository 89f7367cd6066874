package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Help is what there is to say about a word. Any of its texts may be empty.
type Help struct {
	Span  diag.Span // the word
	Topic string    // under which grid doc has it; empty for the script's own names
	Code  string    // how it is used, one form a line; or its declaration
	// Summary and Details are from the manual, with code in backquotes.
	Summary string
	Details []manual.Paragraph
	Comment string // what the script's author wrote about the declaration, as plain text
	Example string // a whole script
	Output  string // what the example prints
}

// Hover returns the help on the word that holds an offset or ends there.
func (d *Document) Hover(offset int) (Help, bool) {
	i := d.wordAt(offset)
	if i < 0 {
		return Help{}, false
	}
	t := d.tokens()[i]
	var help Help
	if b := d.bindingOf(t); b != nil {
		help = d.helpOnBinding(b)
	} else {
		help = d.helpOn(d.entryFor(i))
	}
	found := help.Code != "" || help.Summary != ""
	help.Span = d.span(t.Start, t.End)
	return help, found
}

// helpOn returns the manual's entry of that class and name, or the zero Help.
func (d *Document) helpOn(class manual.Class, name string) Help {
	e, ok := d.manual().Lookup(class, name)
	if !ok {
		return Help{}
	}
	return Help{
		Topic: e.Title(), Code: strings.Join(e.Forms(), "\n"), Summary: d.say(e.Brief()),
		Details: e.Paragraphs(d.context.Language), Example: e.Example, Output: e.Output,
	}
}

// entryFor returns where the manual explains token i, which is no bound name.
func (d *Document) entryFor(i int) (manual.Class, string) {
	t := d.tokens()[i]
	switch {
	case t.Class == lang.MoveWord:
		return manual.Topic, "moves"
	case i > 0 && d.tokens()[i-1].is("."):
		return manual.Field, t.text
	case t.is("and", "or", "not"):
		return manual.Topic, "operators"
	case t.is("true", "false", "none"):
		return manual.Topic, "types"
	}
	word, kinds := strings.ToLower(t.text), slices.Concat(d.analysis.Predeclared.Kinds, d.analysis.Predeclared.Library)
	// Any other keyword is a part of the innermost construct round it.
	for _, node := range slices.Backward(d.path(t.Start)) {
		switch n := node.(type) {
		case *ast.Clause:
			return manual.Topic, "comprehensions"
		case *ast.Conditional:
			return manual.Statement, "if"
		case *ast.Binary, *ast.Compare:
			return manual.Topic, "operators"
		case *ast.Exercise:
			for _, class := range []manual.Class{manual.Statement, manual.Function, manual.Field} {
				if _, ok := d.manual().Lookup(class, t.text); ok && t.Class == lang.Name { // after forbid or require
					return class, t.text
				}
			}
		case *ast.Grid, *ast.Load, *ast.Solve:
			if slices.Contains(kinds, word) && n.Span().Start < t.Start {
				return manual.Topic, word
			}
		}
		if t.Class != lang.Keyword {
			break
		}
		switch _, isStatement := d.manual().Lookup(manual.Statement, word); {
		case isStatement:
			return manual.Statement, word
		case ast.Is[*ast.Apply](node):
			return manual.Statement, "apply" // which may follow trace or watch
		}
		return manual.Statement, strings.ToLower(d.tokens()[len(d.tokensBefore(node.Span().Start))].text)
	}
	return manual.Statement, ""
}

func (d *Document) helpOnBinding(b *resolve.Binding) Help {
	decl := b.Decl()
	switch {
	case b.Scope == resolve.Builtin:
		return d.helpOn(manual.Function, b.Name)
	case b.Scope == resolve.Global && isStandardGlobal(b.Name):
		return d.helpOn(manual.Topic, b.Name)
	case decl == nil:
		for _, v := range d.context.Session.Globals() {
			if v.Name == b.Name && b.Scope == resolve.Global {
				return Help{Code: v.Name + " = " + v.Text}
			}
		}
		return Help{}
	}
	help := Help{Code: d.declaration(b), Comment: commentOn(decl.Span())}
	if member, ok := d.asMember(b, b.Name); ok {
		help.Summary = d.say(msg.New("In a world, `%s`: %s.", member.Form(), member.Summary))
	}
	return help
}

// declaration returns in one line how a binding is declared, which the script must do.
func (d *Document) declaration(b *resolve.Binding) string {
	const longest = 100
	if b.Scope == resolve.Kind {
		return "world " + b.Name
	} else if fn := d.functionOf(b); fn != nil {
		return "fn " + signatureOf(b.Name, fn).Label
	}
	code, _ := splitComment(lineOf(b.Decl().Span()).Text())
	return style.Truncate(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(code), "{")), longest)
}

// splitComment returns the code of a line and its comment, which may be empty.
func splitComment(line string) (code, comment string) {
	if tokens := lang.Tokens(line); len(tokens) > 0 && tokens[len(tokens)-1].Class == lang.Comment {
		return line[:tokens[len(tokens)-1].Start], line[tokens[len(tokens)-1].Start:]
	}
	return line, ""
}

// commentOn returns the comment beside the line of a span or, failing that, the comments straight above it.
func commentOn(span diag.Span) string {
	words := func(comment string) string { return strings.TrimSpace(strings.TrimLeft(comment, "#")) }
	line := lineOf(span)
	if _, comment := splitComment(line.Text()); comment != "" {
		return words(comment)
	}
	var above []string
	for line.Start > 0 {
		line = lineOf(diag.Span{Source: span.Source, Start: line.Start - 1})
		comment := strings.TrimSpace(line.Text())
		if !strings.HasPrefix(comment, "#") || strings.HasPrefix(comment, "#!") {
			break
		}
		above = append(above, words(comment))
	}
	slices.Reverse(above)
	return strings.Join(above, "\n")
}
